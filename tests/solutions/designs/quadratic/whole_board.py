class TicTacToe:
    def __init__(self, n):
        self.n, self.board = n, [[0] * n for _ in range(n)]

    def move(self, row, col, player):
        n, board = self.n, self.board
        board[row][col] = player
        columns = [[board[r][c] for r in range(n)] for c in range(n)]
        diagonals = [[board[i][i] for i in range(n)], [board[i][~i] for i in range(n)]]
        return player if [player] * n in board + columns + diagonals else 0
