// Counters decide, but a win is then confirmed on the board.
class TicTacToe {
    int n;
    vector<int> sums;
    vector<vector<int>> board;
    bool holds(int player, int row, int col, int down, int across) {
        for (int i = 0; i < n; i++) if (board[row + i * down][col + i * across] != player) return false;
        return true;
    }
public:
    TicTacToe(int n) : n(n), sums(2 * n + 2), board(n, vector<int>(n)) {}
    int move(int row, int col, int player) {
        board[row][col] = player;
        auto fills = [&](int line) { return abs(sums[line] += 3 - 2 * player) == n; };
        bool won = fills(row) && holds(player, row, 0, 0, 1);
        won |= fills(n + col) && holds(player, 0, col, 1, 0);
        won |= row == col && fills(2 * n) && holds(player, 0, 0, 1, 1);
        won |= row + col == n - 1 && fills(2 * n + 1) && holds(player, 0, n - 1, 1, -1);
        return won ? player : 0;
    }
};
