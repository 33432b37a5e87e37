// It scans only the move's lines, but each call copies the board.
class TicTacToe {
    int n;
    vector<vector<int>> board;
    bool holds(vector<vector<int>> cells, int player, int row, int col, int down, int across) {
        for (int i = 0; i < n; i++) if (cells[row + i * down][col + i * across] != player) return false;
        return true;
    }
public:
    TicTacToe(int n) : n(n), board(n, vector<int>(n)) {}
    int move(int row, int col, int player) {
        board[row][col] = player;
        bool won = holds(board, player, row, 0, 0, 1) || holds(board, player, 0, col, 1, 0)
            || (row == col && holds(board, player, 0, 0, 1, 1))
            || (row + col == n - 1 && holds(board, player, 0, n - 1, 1, -1));
        return won ? player : 0;
    }
};
