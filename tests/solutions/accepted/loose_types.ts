enum Player { X = 1, O }
const label: number = "a strict compiler refuses this";

class TicTacToe {
  private unset: Missing<string>;
  #sums: number[];
  constructor(private readonly n: number) {
    this.#sums = new Array<number>(2 * n + 2).fill(0);
  }
  move(row, col, player: number): number {
    const lines: number[] = [row, this.n + col];
    if (row === col) lines.push(2 * this.n);
    if (row + col === this.n - 1) lines.push(2 * this.n + 1);
    for (const line of lines) this.#sums[line] += player === Player.X ? 1 : -1;
    return lines.some((line) => Math.abs(this.#sums[line]) === this.n) ? player : 0;
  }
}
