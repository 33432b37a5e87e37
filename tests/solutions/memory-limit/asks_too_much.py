# expect: in TicTacToe(3)
class TicTacToe:
    def __init__(self, n):
        self.board = [0] * 10**15

    def move(self, row, col, player):
        return 0
