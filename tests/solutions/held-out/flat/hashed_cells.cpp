class TicTacToe {
    int n;
    unordered_set<int> taken;
    unordered_map<int, int> sums;

    bool completes(int line, int player) { return abs(sums[line] += 3 - 2 * player) == n; }

public:
    TicTacToe(int n) : n(n) {}

    int move(int row, int col, int player) {
        if (!taken.insert(row * n + col).second) return 0;
        bool won = completes(row, player) || completes(n + col, player) ||
                   (row == col && completes(-1, player)) ||
                   (row + col == n - 1 && completes(-2, player));
        return won ? player : 0;
    }
};
