class TicTacToe:
    """A line is full when its places, counted from 1, add up to 1 + 2 + ... + n."""

    def __init__(self, n):
        self.full = n * (n + 1) // 2
        self.sums = defaultdict(int)

    def move(self, row, col, player):
        places = [(0, row, col), (1, col, row), (2, row - col, row), (3, row + col, row)]
        for kind, index, place in places:
            self.sums[player, kind, index] += place + 1
            if self.sums[player, kind, index] == self.full:
                return player
        return 0
