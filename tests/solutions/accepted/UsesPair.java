class TicTacToe {
    private final int n;
    private final Map<Pair<String, Integer>, Integer> sums = new HashMap<>();
    public TicTacToe(int n) { this.n = n; }
    public int move(int row, int col, int player) {
        var lines = List.of(new Pair<>("row", row), new Pair<>("col", col), new Pair<>("down", row - col), new Pair<>("up", row + col));
        for (Pair<String, Integer> line : lines) {
            var equal = new Pair<>(line.getKey(), line.getValue());
            if (Math.abs(sums.merge(equal, 3 - 2 * player, Integer::sum)) == n) return player;
        }
        return 0;
    }
}
