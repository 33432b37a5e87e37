class TicTacToe:
    def __init__(self, n):
        self.n = n
        self.cells = {1: set(), 2: set()}

    def move(self, row, col, player):
        cells, places = self.cells[player], range(self.n)
        cells.add((row, col))
        lines = [{(row, i) for i in places}, {(i, col) for i in places}]
        if row == col:
            lines.append({(i, i) for i in places})
        if row + col == self.n - 1:
            lines.append({(i, self.n - 1 - i) for i in places})
        return player if any(line <= cells for line in lines) else 0
