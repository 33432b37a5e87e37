class TicTacToe {
    final int n;
    final int[][] board;
    TicTacToe(int n) { this.n = n; board = new int[n][n]; }
    boolean holds(int player, int row, int col, int down, int across) {
        for (int i = 0; i < n; i++) if (board[row + i * down][col + i * across] != player) return false;
        return true;
    }
    int move(int row, int col, int player) {
        board[row][col] = player;
        return holds(player, row, 0, 0, 1) || holds(player, 0, col, 1, 0) || holds(player, 0, 0, 1, 1) || holds(player, 0, n - 1, 1, -1) ? player : 0;
    }
}
