class TicTacToe:
    def __init__(self, n):
        self.n = n
        self.rows, self.cols = array("i", [0] * n), array("i", [median([0])] * n)
        self.diagonal = self.anti = 0

    def move(self, row, col, player):
        step = 1 if player == 1 else -1
        self.rows[row] += step
        self.cols[col] += step
        if row == col:
            self.diagonal += step
        if row + col == self.n - 1:
            self.anti += step
        won = self.n * step in (self.rows[row], self.cols[col], self.diagonal, self.anti)
        return player if won else 0
