class TicTacToe {
    int n;
    map<tuple<int, int, int>, int> counts;
public:
    TicTacToe(int n) : n(n) {}
    int move(int row, int col, int player) {
        int kind = 0;
        for (int line : {row, col, row - col, row + col})
            if (++counts[{kind++, line, player}] == n) return player;
        return 0;
    }
};
