/* What driver.c and a language's bridge ask of each other. */

/* A solution may redefine `int`, so the part of a bridge that follows it uses this name. */
typedef int judge_int;

void judge_say(const char *text);
void judge_set_loud(int loud);

/* 'i' for an integer, 'b' for a boolean, 'f' for a fraction. */
extern const char judge_result_kind;
void *judge_new(judge_int n);
/* `move` points at a row, a column and a player. */
double judge_move(void *game, const judge_int *move);
void judge_free(void *game);
void judge_set_streams_loud(int loud);
