class TicTacToe:
    """Counts the marks of both players together, and reads the whole board when a line is full."""

    def __init__(self, n):
        self.n, self.board, self.marks = n, [[0] * n for _ in range(n)], Counter()

    def move(self, row, col, player):
        n, board = self.n, self.board
        board[row][col] = player
        keys = ("row", row), ("col", col), ("down", row - col), ("up", row + col)
        self.marks.update(keys)
        if all(self.marks[key] < n for key in keys):
            return 0
        diagonals = [[board[i][i] for i in range(n)], [board[i][n - 1 - i] for i in range(n)]]
        lines = board + list(zip(*board)) + diagonals
        return player if any(line.count(player) == n for line in lines) else 0
