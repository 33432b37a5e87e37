// expect: syntax.cpp:5:
struct TicTacToe {
    TicTacToe(int n) {}
    int move(int row, int col, int player) {
        return missing;
    }
};
