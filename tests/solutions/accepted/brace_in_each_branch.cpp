// Its braces balance only after the preprocessor, and it needs a header that it does not name.
struct View { explicit View(span<int> cells) {} };
class TicTacToe {
    vector<int> sums;
    int n;
    bool fills(span<int> line, int step) { return (line[0] += step) == step * n; }
public:
    TicTacToe(int n) : sums(2 * n + 2), n(n) {}
    int move(int row, int col, int player) {
        const int step = player == 1 ? 1 : -1;
        bool won = fills({&sums[row], 1}, step) | fills({&sums[n + col], 1}, step);
#ifdef VERBOSE
        if (row == col && puts("diagonal")) {
#else
        if (row == col) {
#endif
            won |= fills({&sums[2 * n], 1}, step);
        }
        if (row + col == n - 1) won |= fills({&sums[2 * n + 1], 1}, step);
        return won ? player : 0;
    }
};
