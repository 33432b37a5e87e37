// expect: (SIGABRT) after the last move
struct TicTacToe {
    TicTacToe(int n) {}
    int move(int row, int col, int player) {
        return 0;
    }
    ~TicTacToe() { abort(); }
};
