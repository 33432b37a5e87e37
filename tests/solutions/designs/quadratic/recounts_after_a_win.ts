// Counters decide, but the winning move counts the empty cells for a final score.
class TicTacToe {
  private n: number;
  private sums: number[];
  private cells: number[];
  score = 0;

  constructor(n: number) {
    this.n = n;
    this.sums = new Array(2 * n + 2).fill(0);
    this.cells = new Array(n * n).fill(0);
  }

  move(row: number, col: number, player: number): number {
    const n = this.n;
    this.cells[row * n + col] = player;
    const lines = [row, n + col];
    if (row === col) lines.push(2 * n);
    if (row + col === n - 1) lines.push(2 * n + 1);
    for (const line of lines) this.sums[line] += player === 1 ? 1 : -1;
    if (!lines.some((line) => Math.abs(this.sums[line]) === n)) return 0;
    this.score = this.cells.reduce((empty, mark) => empty + (mark === 0 ? 1 : 0), 0);
    return player;
  }
}
