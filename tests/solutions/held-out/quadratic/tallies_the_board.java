class TicTacToe {
    private final int[][] board;

    public TicTacToe(int n) { board = new int[n][n]; }

    public int move(int row, int col, int player) {
        int n = board.length;
        board[row][col] = player;
        int[] marks = new int[2 * n + 2];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (board[r][c] != player) continue;
                marks[r]++;
                marks[n + c]++;
                if (r == c) marks[2 * n]++;
                if (r + c == n - 1) marks[2 * n + 1]++;
            }
        }
        return Arrays.stream(marks).anyMatch(count -> count == n) ? player : 0;
    }
}
