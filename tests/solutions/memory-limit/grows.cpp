// expect: memory limit
struct TicTacToe {
    TicTacToe(int n) {}
    int move(int row, int col, int player) {
        static vector<string> heap(800, string(1000000, 120));
        return heap.size();
    }
};
