from dataclasses import dataclass
from enum import IntEnum


class Result(IntEnum):
    NONE = 0
    X = 1
    O = 2


@dataclass
class TicTacToe:
    n: int

    def __post_init__(self):
        self.held = {1: 0, 2: 0}
        spaced = lambda step, start=0: sum(1 << start + step * i for i in range(self.n))
        self.row, self.col = spaced(1), spaced(self.n)
        self.diagonals = [spaced(self.n + 1), spaced(self.n - 1, self.n - 1)]

    def move(self, row, col, player):
        held = self.held[player] = self.held[player] | 1 << row * self.n + col
        lines = [self.row << row * self.n, self.col << col, *self.diagonals]
        return Result(player if any(held & line == line for line in lines) else 0)
