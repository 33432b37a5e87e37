var TicTacToe = function (n) {
  this.n = n;
  this.counts = new Map();
};
TicTacToe.prototype.move = function (row, col, player) {
  for (const line of [`r${row}`, `c${col}`, `d${row - col}`, `a${row + col}`]) {
    const key = `${player}${line}`;
    this.counts.set(key, (this.counts.get(key) || 0) + 1);
    if (this.counts.get(key) === this.n) return player;
  }
  return 0;
};
