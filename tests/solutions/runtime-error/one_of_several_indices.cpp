// expect: one_of_several_indices.cpp:12:
class TicTacToe {
    vector<vector<int>> cells;
public:
    TicTacToe(int n) : cells(n, vector<int>(n)) {}
    int move(int row, int col, int player) {
        int n = cells.size(), across = 0, down = 0, rising = 0;
        cells[row][col] = player;
        for (int i = 0; i < n; i++) {
            across += cells[row][i] == player;
            down += cells[i][col] == player;
            rising += cells[i][n - i] == player;
        }
        return across == n || down == n || rising == n ? player : 0;
    }
};
