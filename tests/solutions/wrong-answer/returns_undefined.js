// expect: undefined   got
class TicTacToe {
  move(row, col, player) {
    console.log(0);
  }
}
