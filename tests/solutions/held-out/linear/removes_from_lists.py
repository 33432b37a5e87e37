class TicTacToe:
    """Each player has a list of the cells that they still need in each line."""

    def __init__(self, n):
        self.n = n
        self.needed = defaultdict(lambda: list(range(n)))

    def move(self, row, col, player):
        places = [("row", row, col), ("col", col, row)]
        if row == col:
            places.append(("down", 0, row))
        if row + col == self.n - 1:
            places.append(("up", 0, row))
        winner = 0
        for kind, index, place in places:
            key = player, kind, index
            self.needed[key] = [other for other in self.needed[key] if other != place]
            if not self.needed[key]:
                winner = player
        return winner
