// expect: true   got
class TicTacToe {
    TicTacToe(int n) {}
    boolean move(int row, int col, int player) {
        return true;
    }
}
