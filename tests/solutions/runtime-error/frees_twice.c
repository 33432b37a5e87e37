// expect: double-free
typedef struct { char *volatile board; } TicTacToe;
TicTacToe *ticTacToeCreate(int n) { TicTacToe *game = malloc(sizeof *game); game->board = malloc(n); return game; }
int ticTacToeMove(TicTacToe *game, int row, int col, int player) { free(game->board); return 0; }
