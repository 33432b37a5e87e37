#include <iostream>
#include <map>
#define int long long

struct TicTacToe {
    int n;
    std::map<std::tuple<int, char, int>, int> counts;
    TicTacToe(int n) : n(n) {}
    int move(int row, int col, int player) {
        bool won = false;
        for (auto [kind, index] : {std::pair{'r', row}, {'c', col}, {'d', row - col}, {'a', row + col}})
            won |= ++counts[{player, kind, index}] == n;
        return won * player;
    }
};

signed main() { std::cout << TicTacToe(1).move(0, 0, 1); }
