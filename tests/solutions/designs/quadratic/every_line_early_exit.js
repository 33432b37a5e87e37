class TicTacToe {
  constructor(n) {
    this.n = n;
    this.board = Array.from({ length: n }, () => new Array(n).fill(0));
  }
  holds(player, row, col, down, across) {
    for (let i = 0; i < this.n; i++) if (this.board[row + i * down][col + i * across] !== player) return false;
    return true;
  }
  move(row, col, player) {
    this.board[row][col] = player;
    for (let i = 0; i < this.n; i++) if (this.holds(player, i, 0, 0, 1) || this.holds(player, 0, i, 1, 0)) return player;
    return this.holds(player, 0, 0, 1, 1) || this.holds(player, 0, this.n - 1, 1, -1) ? player : 0;
  }
}
