/* Joins a C solution to driver.c. The JUDGE_ macros name its three functions. */

#include "driver.h"
#include "site.h"

#define main solution_main
#include "ttt_judge_solution.c"
#undef main

const char judge_result_kind =
    _Generic(JUDGE_MOVE(NULL, 0, 0, 0), _Bool: 'b', float: 'f', double: 'f', default: 'i');

void *judge_new(judge_int judge_n) { return JUDGE_CREATE(judge_n); }

double judge_move(void *judge_game, const judge_int *judge_mark) {
  return JUDGE_MOVE(judge_game, judge_mark[0], judge_mark[1], judge_mark[2]);
}

void judge_free(void *judge_game) { JUDGE_FREE(judge_game); }
