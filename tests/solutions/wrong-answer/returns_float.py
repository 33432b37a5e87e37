# expect: 0.0   got
class TicTacToe:
    def __init__(self, n):
        pass

    def move(self, row, col, player):
        return 0.0
