// expect: syntax.c:4:
typedef int TicTacToe;
TicTacToe *ticTacToeCreate(int n) { return NULL; }
int ticTacToeMove(TicTacToe *game, int row, int col, int player) { return 0 +; }
