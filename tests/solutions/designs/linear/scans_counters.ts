class TicTacToe {
  private sums: number[];
  constructor(private n: number) {
    this.sums = new Array(2 * n + 2).fill(0);
  }
  move(row: number, col: number, player: number): number {
    const { n, sums } = this;
    const step = player === 1 ? 1 : -1;
    sums[row] += step;
    sums[n + col] += step;
    if (row === col) sums[2 * n] += step;
    if (row + col === n - 1) sums[2 * n + 1] += step;
    return sums.some((sum) => Math.abs(sum) === n) ? player : 0;
  }
}
