/* What driver.c and a language's bridge ask of each other. */

/* A solution may redefine `int`, so the part of a bridge that follows it uses this name. */
typedef int ttt_judge_int;

/* A bridge calls this before any code of the solution runs. */
void ttt_judge_start(void);
extern int ttt_judge_is_muted;
void ttt_judge_say(const char *text);
/* Lets the runtime report a crash in a muted process. */
void ttt_judge_unmute_stderr(void);

/* 'i' for an integer, 'b' for a boolean, 'f' for a fraction. */
extern const char ttt_judge_result_kind;
void *ttt_judge_new(ttt_judge_int n);
/* `move` points at a row, a column and a player. */
double ttt_judge_move(void *game, const ttt_judge_int *move);
void ttt_judge_free(void *game);
