class TicTacToe {
    private final int n;
    private final Map<String, Integer> marks = new HashMap<>();

    public TicTacToe(int n) { this.n = n; }

    public int move(int row, int col, int player) {
        List<String> lines = new ArrayList<>(List.of("row " + row, "col " + col));
        if (row == col) lines.add("down");
        if (row + col == n - 1) lines.add("up");
        for (String line : lines) {
            if (marks.merge(player + " " + line, 1, Integer::sum) == n) return player;
        }
        return 0;
    }
}
