from dataclasses import dataclass


@dataclass
class Line:
    owner: int = 0
    marks: int = 0
    is_dead: bool = False

    def mark(self, player):
        self.is_dead |= self.owner not in (0, player)
        self.owner = player
        self.marks += 1


class TicTacToe:
    """Each line knows its owner, and dies when both players have marked it."""

    def __init__(self, n):
        self.n, self.history = n, []
        self.rows, self.cols = [Line() for _ in range(n)], [Line() for _ in range(n)]
        self.down, self.up = Line(), Line()

    def move(self, row, col, player):
        self.history.append((row, col, player))
        lines = [self.rows[row], self.cols[col]]
        if row == col:
            lines.append(self.down)
        if row + col == self.n - 1:
            lines.append(self.up)
        for line in lines:
            line.mark(player)
        return player if any(line.marks == self.n and not line.is_dead for line in lines) else 0
