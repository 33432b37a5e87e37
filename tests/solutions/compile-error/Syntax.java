// expect: Syntax.java:5:
class TicTacToe {
    TicTacToe(int n) {}
    int move(int row, int col, int player) {
        return missing;
    }
}
