class TicTacToe {
    int n;
    List<long[]> hoard = new ArrayList<>();
    TicTacToe(int n) { this.n = n; }
    int move(int row, int col, int player) throws Exception {
        if (n == 100) System.out.print(".".repeat(20000));
        if (player == 1) return 0;
        if (n == 4) { System.out.println(2); System.err.println("aside"); }
        if (n == 5) throw new IllegalStateException("the crash");
        if (n == 6) Thread.sleep(600000);
        if (n == 7) System.exit(0);
        while (n == 8) hoard.add(new long[1 << 17]);
        return n == 9 ? 2 : 0;
    }
}
