import numpy


class TicTacToe:
    def __init__(self, n):
        self.board = numpy.zeros((n, n), dtype=int)

    def move(self, row, col, player):
        self.board[row, col] = player
        held = self.board == player
        lines = held[row], held[:, col], held.diagonal(), held[::-1].diagonal()
        return player if any(line.all() for line in lines) else 0
