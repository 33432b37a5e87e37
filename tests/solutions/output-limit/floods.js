// expect: flooding
class TicTacToe {
  move(row, col, player) {
    for (;;) console.log("x".repeat(10000));
  }
}
