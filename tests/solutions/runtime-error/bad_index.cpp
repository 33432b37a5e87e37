// expect: bad_index.cpp:7:
class TicTacToe {
    vector<int> rows;
public:
    TicTacToe(int n) { rows.reserve(n); }
    int move(int row, int col, int player) {
        return ++rows[row] == 3;
    }
};
