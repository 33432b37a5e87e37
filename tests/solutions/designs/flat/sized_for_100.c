typedef struct { int n, rows[100], cols[100], diagonal, anti; } TicTacToe;

TicTacToe* ticTacToeCreate(int n) {
    TicTacToe* game = calloc(1, sizeof(TicTacToe));
    game->n = n;
    return game;
}

int ticTacToeMove(TicTacToe* game, int row, int col, int player) {
    int step = player == 1 ? 1 : -1, goal = step * game->n;
    game->rows[row] += step;
    game->cols[col] += step;
    if (row == col) game->diagonal += step;
    if (row + col == game->n - 1) game->anti += step;
    return game->rows[row] == goal || game->cols[col] == goal || game->diagonal == goal || game->anti == goal ? player : 0;
}

void ticTacToeFree(TicTacToe* game) { free(game); }
