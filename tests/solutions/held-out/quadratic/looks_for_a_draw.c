typedef struct { int n, empty, *sums; char *board; } TicTacToe;

TicTacToe* ticTacToeCreate(int n) {
    TicTacToe* game = malloc(sizeof(TicTacToe));
    *game = (TicTacToe){n, n * n, calloc(2 * n + 2, sizeof(int)), calloc(n * n, 1)};
    return game;
}

int ticTacToeMove(TicTacToe* game, int row, int col, int player) {
    int n = game->n, step = 3 - 2 * player, *sums = game->sums;
    game->board[row * n + col] = player;
    if (abs(sums[row] += step) == n || abs(sums[n + col] += step) == n) return player;
    if (row == col && abs(sums[2 * n] += step) == n) return player;
    if (row + col == n - 1 && abs(sums[2 * n + 1] += step) == n) return player;
    game->empty = 0;
    for (int cell = 0; cell < n * n; cell++) game->empty += game->board[cell] == 0;
    if (game->empty == 0) puts("A draw");
    return 0;
}

void ticTacToeFree(TicTacToe* game) {
    free(game->sums);
    free(game->board);
    free(game);
}
