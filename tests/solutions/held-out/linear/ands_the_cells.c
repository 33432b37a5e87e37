typedef struct { int n; unsigned char *board; } TicTacToe;

TicTacToe* ticTacToeCreate(int n) {
    TicTacToe* game = malloc(sizeof(TicTacToe));
    *game = (TicTacToe){n, calloc(n * n, 1)};
    return game;
}

// The players are the bits 1 and 2, so only a full line keeps one.
int ticTacToeMove(TicTacToe* game, int row, int col, int player) {
    int n = game->n, across = 3, down = 3, falling = 3, rising = 3;
    game->board[row * n + col] = player;
    for (int i = 0; i < n; i++) {
        across &= game->board[row * n + i];
        down &= game->board[i * n + col];
        falling &= game->board[i * n + i];
        rising &= game->board[i * n + n - 1 - i];
    }
    return across | down | falling | rising;
}

void ticTacToeFree(TicTacToe* game) {
    free(game->board);
    free(game);
}
