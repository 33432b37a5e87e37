/* What driver.c and a language's bridge ask of each other. */

/* A solution may redefine `int`, so the part of a bridge that follows it uses this name. */
typedef int judge_int;

extern int judge_is_muted;
void judge_say(const char *text);
/* Lets the runtime report a crash in a muted process. */
void judge_unmute_stderr(void);

/* 'i' for an integer, 'b' for a boolean, 'f' for a fraction. */
extern const char judge_result_kind;
void *judge_new(judge_int n);
/* `move` points at a row, a column and a player. */
double judge_move(void *game, const judge_int *move);
void judge_free(void *game);
