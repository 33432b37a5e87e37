// expect: at move 1
class TicTacToe {
  move(row, col, player) {
    for (;;);
  }
}
