class TicTacToe:
    def __init__(self, n):
        self.n, self.counts = n, [None, [0] * (2 * n + 2), [0] * (2 * n + 2)]

    def move(self, row, col, player):
        n, counts = self.n, self.counts[player]
        counts[row] += 1
        counts[n + col] += 1
        counts[-1] += row == col
        counts[-2] += row + col == n - 1
        return player if n in counts else 0
