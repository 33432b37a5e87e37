# expect: passes alone, and failed again after the same
class TicTacToe:
    counts = Counter()

    def __init__(self, n):
        self.n = n

    def move(self, row, col, player):
        keys = [(player, line) for line in enumerate([row, col, row - col, row + col])]
        self.counts.update(keys)
        return player if any(self.counts[key] == self.n for key in keys) else 0
