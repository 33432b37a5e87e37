// expect: at move 2
class TicTacToe {
    TicTacToe(int n) {}
    int move(int row, int col, int player) {
        while (player == 2) {} return 0;
    }
}
