class TicTacToe:
    def __init__(self, n):
        self.n, self.board = n, [[0] * n for _ in range(n)]

    def move(self, row, col, player):
        cells, board = range(self.n), self.board
        board[row][col] = player
        for i in cells:
            if all(board[i][j] == player for j in cells) or all(board[j][i] == player for j in cells):
                return player
        won = all(board[i][i] == player for i in cells) or all(board[i][~i] == player for i in cells)
        return player if won else 0
