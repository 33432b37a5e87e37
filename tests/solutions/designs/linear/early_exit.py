class TicTacToe:
    def __init__(self, n):
        self.cells, self.board = range(n), [[0] * n for _ in range(n)]

    def move(self, row, col, player):
        board = self.board
        board[row][col] = player
        won = (
            all(mark == player for mark in board[row])
            or all(line[col] == player for line in board)
            or all(board[i][i] == player for i in self.cells)
            or all(board[i][~i] == player for i in self.cells)
        )
        return player if won else 0
