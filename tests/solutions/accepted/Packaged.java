package puzzles.design;

import java.util.HashMap;

public class TicTacToe {
    private final Map<String, Integer> counts = new HashMap<>();
    private final int n;

    public TicTacToe(int n) { this.n = n; }

    public int move(int row, int col, int player) {
        System.out.println("move " + row);
        boolean won = false;
        for (String line : List.of("r" + row, "c" + col, "d" + (row - col), "a" + (row + col)))
            won |= counts.merge(player + line, 1, Integer::sum) == n;
        return won ? player : 0;
    }

    public static void main(String[] args) { System.out.println(new TicTacToe(1).move(0, 0, 1)); }
}
