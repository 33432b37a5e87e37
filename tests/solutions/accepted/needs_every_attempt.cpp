#include <bits/stdc++.h>
static_assert(is_same_v<decltype(abs(0.5)), double>);
#if __GNUC__ <= 12 // GCC 16 refuses this even with its warnings off.
const char narrowed{300};
#endif
const complex<double> rare_header;
class Game {
    int n;
    vector<int> sums;
public:
    Game(int n) : n(n), sums(2 * n + 2) {}
    int move(int row, int col, int player) {
        auto add = [&](int line) { return abs(sums[line] += player == 1 ? 1 : -1) == n; };
        bool won = add(row);
        won |= add(n + col);
        if (row == col) won |= add(2 * n);
        if (row + col == n - 1) won |= add(2 * n + 1);
        return won ? player : 0;
    }
};
