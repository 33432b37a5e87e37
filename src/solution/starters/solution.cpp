class TicTacToe {
  int n;

public:
  explicit TicTacToe(int n) : n(n) {}

  // Return player (1 or 2) if this mark fills a row, column or long diagonal, else 0.
  int move(int row, int col, int player) {
    return 0;
  }
};
