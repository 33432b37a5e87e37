class TicTacToe {
  constructor(n) {
    this.board = Array.from({ length: n }, () => Array(n).fill(0));
  }

  move(row, col, player) {
    const board = this.board;
    board[row][col] = player;
    const lines = [
      ...board,
      ...board.map((_, c) => board.map((cells) => cells[c])),
      board.map((cells, i) => cells[i]),
      board.map((cells, i) => cells[board.length - 1 - i]),
    ];
    return lines.some((line) => line.every((mark) => mark === player)) ? player : 0;
  }
}
