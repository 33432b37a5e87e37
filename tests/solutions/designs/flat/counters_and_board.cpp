class TicTacToe {
    int n, diagonal = 0, anti = 0;
    vector<int> rows, cols;
    vector<vector<int>> board;
public:
    TicTacToe(int n) : n(n), rows(n), cols(n), board(n, vector<int>(n)) {}
    int move(int row, int col, int player) {
        if (board[row][col]) return 0;
        int step = board[row][col] = player == 1 ? 1 : -1;
        rows[row] += step, cols[col] += step;
        if (row == col) diagonal += step;
        if (row + col == n - 1) anti += step;
        return max({abs(rows[row]), abs(cols[col]), abs(diagonal), abs(anti)}) == n ? player : 0;
    }
};
