// expect: Board
class Board {
    Board(int n) {}
    int mark(int row, int col, int player) { return 0; }
}
