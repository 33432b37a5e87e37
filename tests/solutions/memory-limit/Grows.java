// expect: memory limit
class TicTacToe {
    TicTacToe(int n) {}
    int move(int row, int col, int player) {
        List<int[]> heap = new ArrayList<>();
        while (heap.size() < 2000) heap.add(new int[100000]);
        return heap.size();
    }
}
