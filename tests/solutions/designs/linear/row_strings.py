class TicTacToe:
    """Each line is a string, copied at every mark. The copy is tiny beside the rest of a move."""

    def __init__(self, n):
        self.n, self.lines = n, defaultdict(lambda: "." * n)

    def move(self, row, col, player):
        places = [(("row", row), col), (("col", col), row)]
        places += [("down", row)] * (row == col) + [("up", row)] * (row + col == self.n - 1)
        mark, has_won = str(player), False
        for key, index in places:
            line = self.lines[key] = self.lines[key][:index] + mark + self.lines[key][index + 1 :]
            has_won |= line == mark * self.n
        return player if has_won else 0
