// expect: (SIGSEGV) at move 2
struct TicTacToe {
    TicTacToe(int n) {}
    int move(int row, int col, int player) {
        return player == 2 ? *(volatile int *)8 : 0;
    }
};
