// expect: throws.js:4:
class TicTacToe {
  move(row, col, player) {
    return this.board[row][col];
  }
}
