var result = [];
const data = { fs: null };
const path = "mine";

var TicTacToe = function (n) {
  this.n = n;
  this.board = Array.from({ length: n }, () => Array(n).fill(0));
};

TicTacToe.prototype.move = function (row, col, player) {
  this.board[row][col] = player;
  console.log(this.board);
  last = this.n - 1;
  const full = (cell) => this.board.every((_, i) => cell(i) === player);
  const b = this.board;
  return full((i) => b[row][i]) || full((i) => b[i][col]) || full((i) => b[i][i]) || full((i) => b[i][last - i]) ? player : 0;
};

console.log(new TicTacToe(1).move(0, 0, 1)); // a comment with no line break after it