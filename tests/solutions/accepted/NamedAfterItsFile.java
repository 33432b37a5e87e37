public class NamedAfterItsFile {
    private final int n;
    private final int[] sums;
    public NamedAfterItsFile(int n) { this.n = n; sums = new int[2 * n + 2]; }
    private boolean add(int line, int player) { return Math.abs(sums[line] += player == 1 ? 1 : -1) == n; }
    public int move(int row, int col, int player) {
        boolean won = add(row, player) | add(n + col, player);
        if (row == col) won |= add(2 * n, player);
        if (row + col == n - 1) won |= add(2 * n + 1, player);
        return won ? player : 0;
    }
}
