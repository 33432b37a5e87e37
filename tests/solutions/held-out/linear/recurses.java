class TicTacToe {
    private final int[][] board;

    public TicTacToe(int n) { board = new int[n][n]; }

    private int run(int row, int col, int down, int right, int player) {
        int n = board.length;
        if (row < 0 || col < 0 || row >= n || col >= n || board[row][col] != player) return 0;
        return 1 + run(row + down, col + right, down, right, player);
    }

    public int move(int row, int col, int player) {
        board[row][col] = player;
        for (int[] step : new int[][] {{0, 1}, {1, 0}, {1, 1}, {1, -1}}) {
            int ahead = run(row, col, step[0], step[1], player);
            int behind = run(row, col, -step[0], -step[1], player);
            if (ahead + behind - 1 == board.length) return player;
        }
        return 0;
    }
}
