typedef struct { int n; char* board; } TicTacToe;

TicTacToe* ticTacToeCreate(int n) {
    TicTacToe* game = malloc(sizeof(TicTacToe));
    *game = (TicTacToe){n, calloc(n, n)};
    return game;
}

int ticTacToeMove(TicTacToe* game, int row, int col, int player) {
    int n = game->n, diagonal = 0, anti = 0;
    game->board[row * n + col] = player;
    for (int i = 0; i < n; i++) {
        int across = 0, down = 0;
        for (int j = 0; j < n; j++) {
            across += game->board[i * n + j] == player;
            down += game->board[j * n + i] == player;
        }
        if (across == n || down == n) return player;
        diagonal += game->board[i * n + i] == player;
        anti += game->board[i * n + n - 1 - i] == player;
    }
    return diagonal == n || anti == n ? player : 0;
}

void ticTacToeFree(TicTacToe* game) {
    free(game->board);
    free(game);
}
