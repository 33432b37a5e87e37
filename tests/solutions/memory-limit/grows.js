// expect: memory limit
class TicTacToe {
  move(row, col, player) {
    return Array.from({ length: 1000 }, () => Array(100000).fill(1)).length;
  }
}
