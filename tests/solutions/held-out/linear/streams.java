// Counts the player's marks in the move's lines with streams.
class TicTacToe {
    private final int n;
    private final int[][] board;

    public TicTacToe(int n) {
        this.n = n;
        board = new int[n][n];
    }

    private boolean holds(int player, java.util.function.IntUnaryOperator cell) {
        return java.util.stream.IntStream.range(0, n).map(cell).filter(mark -> mark == player).count() == n;
    }

    public int move(int row, int col, int player) {
        board[row][col] = player;
        boolean won = holds(player, i -> board[row][i]) || holds(player, i -> board[i][col])
            || holds(player, i -> board[i][i]) || holds(player, i -> board[i][n - 1 - i]);
        return won ? player : 0;
    }
}
