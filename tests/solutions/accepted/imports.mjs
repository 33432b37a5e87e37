import assert from "node:assert";
import { EOL } from "os";

export class Referee {
  constructor(n) {
    assert(EOL && import.meta.url.endsWith("imports.mjs"));
    this.n = n;
    this.sums = new Array(2 * n + 2).fill(0);
  }
  move(row, col, player) {
    const { n, sums } = this;
    const add = (line) => Math.abs((sums[line] += player === 1 ? 1 : -1)) === n;
    const won = add(row) | add(n + col) | (row === col && add(2 * n)) | (row + col === n - 1 && add(2 * n + 1));
    return won ? player : 0;
  }
}
