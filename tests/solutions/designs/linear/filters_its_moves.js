// Keeps the marks of each row and column in a list, and filters that list by player.
class TicTacToe {
  constructor(n) {
    this.n = n;
    this.lines = Array.from({ length: 2 * n + 2 }, () => []);
  }
  move(row, col, player) {
    const n = this.n;
    const touched = [row, n + col];
    if (row === col) touched.push(2 * n);
    if (row + col === n - 1) touched.push(2 * n + 1);
    for (const line of touched) this.lines[line].push(player);
    return touched.some((line) => this.lines[line].filter((mark) => mark === player).length === n) ? player : 0;
  }
}
