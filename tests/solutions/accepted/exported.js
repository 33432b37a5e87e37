class TicTacToe {
  constructor(n) {
    this.n = n;
    this.counts = new Map();
  }
  move(row, col, player) {
    const keys = [`r${row}`, `c${col}`, `d${row - col}`, `a${row + col}`].map((key) => player + key);
    keys.forEach((key) => this.counts.set(key, (this.counts.get(key) ?? 0) + 1));
    return keys.some((key) => this.counts.get(key) === this.n) ? player : 0;
  }
}

export { TicTacToe };
