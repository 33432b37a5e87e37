class TicTacToe {
    int n;
    vector<vector<int>> board;
    bool holds(int player, int row, int col, int down, int across) {
        for (int i = n - 1; i >= 0; i--)
            if (board[row + i * down][col + i * across] != player) return false;
        return true;
    }
public:
    TicTacToe(int n) : n(n), board(n, vector<int>(n)) {}
    int move(int row, int col, int player) {
        board[row][col] = player;
        return holds(player, row, 0, 0, 1) || holds(player, 0, col, 1, 0) || holds(player, 0, 0, 1, 1) || holds(player, 0, n - 1, 1, -1) ? player : 0;
    }
};
