class TicTacToe:
    """Gets its column by transposing the board."""

    def __init__(self, n):
        self.n, self.board = n, [[0] * n for _ in range(n)]

    def move(self, row, col, player):
        board, n = self.board, self.n
        board[row][col] = player
        lines = [board[row], list(zip(*board))[col]]
        lines += [[board[i][i] for i in range(n)], [board[i][n - 1 - i] for i in range(n)]]
        return player if any(line.count(player) == n for line in lines) else 0
