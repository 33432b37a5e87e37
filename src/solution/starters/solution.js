class TicTacToe {
  /** @param {number} n */
  constructor(n) {
    this.n = n;
  }

  /**
   * Return player (1 or 2) if this mark fills a row, column or long diagonal, else 0.
   * @param {number} row
   * @param {number} col
   * @param {number} player
   * @returns {number}
   */
  move(row, col, player) {
    return 0;
  }
}
