#pragma once

class TicTacToe {
    vector<int> rows, cols;
    int diagonals[2];
public:
    TicTacToe(int n) : rows(n), cols(n) { memset(diagonals, 0, sizeof diagonals); }
    int move(int row, int col, int player) {
        int n = rows.size(), step = player == 1 ? 1 : -1;
        cout << "move " << row << endl;
        printf("%d\n", col);
        rows[row] += step;
        cols[col] += step;
        if (row == col) diagonals[0] += step;
        if (row + col == n - 1) diagonals[1] += step;
        return max({abs(rows[row]), abs(cols[col]), abs(diagonals[0]), abs(diagonals[1])}) == n ? player : 0;
    }
};
