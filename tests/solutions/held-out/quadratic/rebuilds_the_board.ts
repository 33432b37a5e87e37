class TicTacToe {
  private board: readonly (readonly number[])[];

  constructor(n: number) {
    this.board = Array.from({ length: n }, () => new Array<number>(n).fill(0));
  }

  move(row: number, col: number, player: number): number {
    const board = this.board.map((cells, r) => cells.map((mark, c) => (r === row && c === col ? player : mark)));
    this.board = board;
    const fills = (place: (i: number) => number) => board.every((cells, i) => cells[place(i)] === player);
    const won =
      board[row].every((mark) => mark === player) ||
      fills(() => col) ||
      fills((i) => i) ||
      fills((i) => board.length - 1 - i);
    return won ? player : 0;
  }
}
