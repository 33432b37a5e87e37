class TicTacToe {
  constructor(n) {
    this.n = n;
    this.marks = [0, 0, 0];
    this.board = Array.from({ length: n }, () => new Array(n).fill(0));
  }
  move(row, col, player) {
    const { n, board } = this;
    board[row][col] = player;
    if (++this.marks[player] < n) return 0;
    const cells = [(i) => board[row][i], (i) => board[i][col], (i) => board[i][i], (i) => board[i][n - 1 - i]];
    return cells.some((cell) => board.every((_, i) => cell(i) === player)) ? player : 0;
  }
}
