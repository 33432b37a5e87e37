/* Joins a C solution to driver.c. The TTT_JUDGE_ macros name its three functions. */

#include "driver.h"
#include "site.h"

/* Constructors run in the order of their file, so this one is ahead of any in the solution. */
__attribute__((constructor)) static void ttt_judge_start_first(void) { ttt_judge_start(); }

#define main ttt_judge_main
#include "ttt_judge_solution.c"
#undef main

_Static_assert(1, "a stray word at the solution's end must not join the next declaration");

const char ttt_judge_result_kind =
    _Generic(TTT_JUDGE_MOVE(NULL, 0, 0, 0), _Bool: 'b', float: 'f', double: 'f', default: 'i');

void *ttt_judge_new(ttt_judge_int ttt_judge_n) { return TTT_JUDGE_CREATE(ttt_judge_n); }

double ttt_judge_move(void *ttt_judge_game, const ttt_judge_int *ttt_judge_mark) {
  return TTT_JUDGE_MOVE(ttt_judge_game, ttt_judge_mark[0], ttt_judge_mark[1], ttt_judge_mark[2]);
}

void ttt_judge_free(void *ttt_judge_game) { TTT_JUDGE_FREE(ttt_judge_game); }
