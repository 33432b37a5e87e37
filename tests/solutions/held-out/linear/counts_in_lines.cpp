class TicTacToe {
    int n;
    vector<vector<int>> lines;

    bool fills(int line, int place, int player) {
        lines[line][place] = player;
        return count(lines[line].begin(), lines[line].end(), player) == n;
    }

public:
    TicTacToe(int n) : n(n), lines(2 * n + 2, vector<int>(n)) {}

    int move(int row, int col, int player) {
        bool won = fills(row, col, player) || fills(n + col, row, player) ||
                   (row == col && fills(2 * n, row, player)) ||
                   (row + col == n - 1 && fills(2 * n + 1, row, player));
        return won ? player : 0;
    }
};
