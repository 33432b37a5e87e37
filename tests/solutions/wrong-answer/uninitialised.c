// expect: likely to read uninitialised memory
typedef struct { int n, *sums; } TicTacToe;

TicTacToe* ticTacToeCreate(int n) {
    TicTacToe* game = malloc(sizeof(TicTacToe));
    game->n = n;
    game->sums = malloc((2 * n + 2) * sizeof(int));
    return game;
}

int ticTacToeMove(TicTacToe* game, int row, int col, int player) {
    int n = game->n, step = player == 1 ? 1 : -1, *sums = game->sums;
    bool won = abs(sums[row] += step) == n;
    won |= abs(sums[n + col] += step) == n;
    if (row == col) won |= abs(sums[2 * n] += step) == n;
    if (row + col == n - 1) won |= abs(sums[2 * n + 1] += step) == n;
    return won ? player : 0;
}

void ticTacToeFree(TicTacToe* game) {
    free(game->sums);
    free(game);
}
