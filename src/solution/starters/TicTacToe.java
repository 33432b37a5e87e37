class TicTacToe {
  private final int size;

  public TicTacToe(int n) {
    size = n;
  }

  /** Return player (1 or 2) if this mark fills a row, column or long diagonal, else 0. */
  public int move(int row, int col, int player) {
    return 0;
  }
}
