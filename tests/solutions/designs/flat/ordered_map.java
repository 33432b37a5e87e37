class TicTacToe {
    final int n;
    final TreeMap<Integer, Integer> counts = new TreeMap<>();
    TicTacToe(int n) { this.n = n; }
    int move(int row, int col, int player) {
        int[] lines = {row, col, row - col + n, row + col};
        for (int kind = 0; kind < 4; kind++)
            if (counts.merge((lines[kind] * 4 + kind) * 2 + player, 1, Integer::sum) == n) return player;
        return 0;
    }
}
