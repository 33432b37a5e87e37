// expect: syntax.js:4
class TicTacToe {
  move(row, col, player) {
    return return;
  }
}
