#include <unistd.h>
typedef struct { int n; char *volatile hoard; } TicTacToe;

TicTacToe *ticTacToeCreate(int n) { TicTacToe *game = calloc(1, sizeof *game); game->n = n; return game; }

int ticTacToeMove(TicTacToe *game, int row, int col, int player) {
    int n = game->n;
    if (n == 100) printf("%20000d", 0);
    if (player == 1) return 0;
    if (n == 4) { puts("2"); fputs("aside\n", stderr); }
    if (n == 5) return game->hoard[row]; // the crash
    if (n == 6) sleep(600);
    if (n == 7) exit(0);
    while (n == 8) { game->hoard = malloc(1 << 20); memset(game->hoard, 1, 1 << 20); }
    return n == 9 ? 2 : 0;
}

void ticTacToeFree(TicTacToe *game) { free(game); }
