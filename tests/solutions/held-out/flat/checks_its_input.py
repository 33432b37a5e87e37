class TicTacToe:
    def __init__(self, n):
        self.n = n
        self.board = [[None] * n for _ in range(n)]
        self.marks = {player: Counter() for player in (1, 2)}

    def move(self, row, col, player):
        if row not in range(self.n) or col not in range(self.n):
            raise ValueError("off the board")
        if self.board[row][col] is not None:
            raise ValueError("taken")
        self.board[row][col] = player
        lines = [("row", row), ("col", col), ("down", row - col), ("up", row + col)]
        marks = self.marks[player]
        marks.update(lines)
        return player if max(marks[line] for line in lines) == self.n else 0
