class TicTacToe:
    def __init__(self, n):
        self.lines = defaultdict(lambda: [0] * n)

    def move(self, row, col, player):
        places = {("row", row): col, ("col", col): row, ("down", row - col): row, ("up", row + col): row}
        for line, place in places.items():
            self.lines[line][place] = player
            if set(self.lines[line]) == {player}:
                return player
        return 0
