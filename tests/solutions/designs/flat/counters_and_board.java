class TicTacToe {
    int n, diagonal, anti;
    int[] rows, cols;
    int[][] board;
    TicTacToe(int n) { this.n = n; rows = new int[n]; cols = new int[n]; board = new int[n][n]; }
    int move(int row, int col, int player) {
        if (board[row][col] != 0) throw new IllegalArgumentException("taken");
        int step = board[row][col] = player == 1 ? 1 : -1, goal = step * n;
        rows[row] += step;
        cols[col] += step;
        if (row == col) diagonal += step;
        if (row + col == n - 1) anti += step;
        return rows[row] == goal || cols[col] == goal || diagonal == goal || anti == goal ? player : 0;
    }
}
