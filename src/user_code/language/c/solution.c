// Design Tic-Tac-Toe. Players 1 and 2 mark cells of an n x n board, where 1 <= n <= 100.
// A move returns its player if it fills a row, a column or a long diagonal with that player's
// marks, and otherwise 0. Rows and columns count from 0. Every move is legal and none follows
// a win, but turns need not alternate.
//
// Follow-up: can a move take less than O(n) time, without ever rescanning the board?
// `ttt-judge complexity` measures it.

typedef struct {
  int n;
} TicTacToe;

TicTacToe *ticTacToeCreate(int n) {
  TicTacToe *game = calloc(1, sizeof *game);
  game->n = n;
  return game;
}

int ticTacToeMove(TicTacToe *game, int row, int col, int player) {
  return 0;
}

void ticTacToeFree(TicTacToe *game) {
  free(game);
}
