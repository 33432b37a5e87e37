# The sums are kept in an array. Each move works on a copy.
class TicTacToe:
    def __init__(self, n):
        self.n, self.sums = n, array("i", [0] * (2 * n + 2))

    def move(self, row, col, player):
        n, step = self.n, 3 - 2 * player
        lines = copy([row, n + col]) + [2 * n] * (row == col) + [2 * n + 1] * (row + col == n - 1)
        for line in lines:
            self.sums[line] += step
        return player if any(self.sums[line] == n * step for line in lines) else 0
