class TicTacToe:
    """Reads a line only once the player holds both of its ends."""

    def __init__(self, n):
        self.n, self.board = n, [[0] * n for _ in range(n)]

    def holds(self, player, row, col, down, across):
        board, last = self.board, self.n - 1
        if board[row][col] != player or board[row + last * down][col + last * across] != player:
            return False
        return all(board[row + i * down][col + i * across] == player for i in range(self.n))

    def move(self, row, col, player):
        self.board[row][col] = player
        lines = (row, 0, 0, 1), (0, col, 1, 0), (0, 0, 1, 1), (0, self.n - 1, 1, -1)
        return player if any(self.holds(player, *line) for line in lines) else 0
