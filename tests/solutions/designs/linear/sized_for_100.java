class TicTacToe {
    final int n;
    final char[][] board = new char[100][100];
    TicTacToe(int n) { this.n = n; }
    int move(int row, int col, int player) {
        board[row][col] = (char) player;
        int across = 0, down = 0, diagonal = 0, anti = 0;
        for (int i = 0; i < n; i++) {
            if (board[row][i] == player) across++;
            if (board[i][col] == player) down++;
            if (board[i][i] == player) diagonal++;
            if (board[i][n - 1 - i] == player) anti++;
        }
        return across == n || down == n || diagonal == n || anti == n ? player : 0;
    }
}
