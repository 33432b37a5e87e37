class TicTacToe:
    def __init__(self, n):
        self.n, self.held = n, defaultdict(set)

    def move(self, row, col, player):
        for line in (("row", row), ("col", col), ("down", row - col), ("up", row + col)):
            self.held[line, player].add((row, col))
            if len(self.held[line, player]) == self.n:
                return player
        return 0
