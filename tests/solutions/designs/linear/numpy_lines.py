import numpy


class TicTacToe:
    """The scans run in C, and are tiny beside the calls that start them."""

    def __init__(self, n):
        self.board = numpy.zeros((n, n), dtype=int)

    def move(self, row, col, player):
        board = self.board
        board[row, col] = player
        for line in board[row, :], board[:, col], board.diagonal(), board[::-1].diagonal():
            if numpy.all(line == player):
                return player
        return 0
