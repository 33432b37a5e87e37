// expect: reads_past_the_end.cpp:6:
class TicTacToe {
    int n, *sums;
public:
    TicTacToe(int n) : n(n), sums(new int[n]()) {}
    int move(int row, int col, int player) { return sums[n] == 12345; }
};
