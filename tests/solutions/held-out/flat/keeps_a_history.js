class TicTacToe {
  constructor(n) {
    this.n = n;
    this.history = [];
    this.marks = [null, new Map(), new Map()];
  }

  move(row, col, player) {
    const n = this.n;
    this.history.push({ row, col, player });
    const lines = [row, n + col];
    if (row === col) lines.push(-1);
    if (row + col === n - 1) lines.push(-2);
    const marks = this.marks[player];
    for (const line of lines) marks.set(line, (marks.get(line) ?? 0) + 1);
    return lines.some((line) => marks.get(line) === n) ? player : 0;
  }
}
