class TicTacToe {
  private board: string[][];

  constructor(private n: number) {
    this.board = Array.from({ length: n }, () => new Array<string>(n).fill("."));
  }

  move(row: number, col: number, player: number): number {
    const mark = player === 1 ? "X" : "O";
    this.board[row][col] = mark;
    const lines = [
      this.board[row],
      this.board.map((cells) => cells[col]),
      this.board.map((cells, i) => cells[i]),
      this.board.map((cells, i) => cells[this.n - 1 - i]),
    ];
    return lines.some((line) => line.join("") === mark.repeat(this.n)) ? player : 0;
  }
}
