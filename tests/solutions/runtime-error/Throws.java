// expect: Throws.java:5)
class TicTacToe {
    TicTacToe(int n) {}
    int move(int row, int col, int player) {
        return (new int[2][2])[row][col];
    }
}
