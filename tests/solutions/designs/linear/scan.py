class TicTacToe:
    def __init__(self, n):
        self.n, self.board = n, [[0] * n for _ in range(n)]

    def move(self, row, col, player):
        n, board = self.n, self.board
        board[row][col] = player
        held = [0] * 4
        for i in range(n):
            for line, mark in enumerate((board[row][i], board[i][col], board[i][i], board[i][~i])):
                held[line] += mark == player
        return player if n in held else 0
