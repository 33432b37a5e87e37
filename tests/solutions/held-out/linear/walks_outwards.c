/* Counts the run of marks on both sides of the move. */
typedef struct { int n; char *cells; } TicTacToe;

TicTacToe* ticTacToeCreate(int n) {
    TicTacToe* game = malloc(sizeof(TicTacToe));
    game->n = n;
    game->cells = calloc(n * n, 1);
    return game;
}

static int run(TicTacToe* game, int row, int col, int down, int across, int player) {
    int n = game->n, length = 0;
    for (row += down, col += across; row >= 0 && row < n && col >= 0 && col < n; row += down, col += across) {
        if (game->cells[row * n + col] != player) break;
        length++;
    }
    return length;
}

int ticTacToeMove(TicTacToe* game, int row, int col, int player) {
    static const int ways[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    game->cells[row * game->n + col] = player;
    for (int way = 0; way < 4; way++) {
        int down = ways[way][0], across = ways[way][1];
        int length = 1 + run(game, row, col, down, across, player) + run(game, row, col, -down, -across, player);
        if (length == game->n) return player;
    }
    return 0;
}

void ticTacToeFree(TicTacToe* game) {
    free(game->cells);
    free(game);
}
