// expect: false   got
struct TicTacToe {
    TicTacToe(int n) {}
    bool move(int row, int col, int player) {
        return false;
    }
};
