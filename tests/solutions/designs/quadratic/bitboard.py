class TicTacToe:
    """One integer of n * n bits for each player, and a mask for each line."""

    def __init__(self, n):
        def mask(start, step):
            return sum(1 << (start + i * step) for i in range(n))

        self.n, self.held = n, [0, 0, 0]
        row, col = mask(0, 1), mask(0, n)
        self.rows, self.cols = [row << (i * n) for i in range(n)], [col << i for i in range(n)]
        self.diagonals = [mask(0, n + 1), mask(n - 1, n - 1)]

    def move(self, row, col, player):
        held = self.held[player] = self.held[player] | 1 << (row * self.n + col)
        masks = [self.rows[row], self.cols[col], *self.diagonals]
        return player if any(held & mask == mask for mask in masks) else 0
