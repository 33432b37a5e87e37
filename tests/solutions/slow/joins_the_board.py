class TicTacToe:
    """Right and O(1), but it builds and prints the whole board on each move."""

    def __init__(self, n):
        self.n, self.sums = n, defaultdict(int)
        self.board = [[0] * n for _ in range(n)]

    def move(self, row, col, player):
        self.board[row][col] = player
        for cells in self.board:
            print(" ".join(map(str, cells)))
        lines = [("row", row), ("col", col)]
        lines += ["diagonal"] * (row == col) + ["anti"] * (row + col == self.n - 1)
        for line in lines:
            self.sums[line, player] += 1
        return player if any(self.sums[line, player] == self.n for line in lines) else 0
