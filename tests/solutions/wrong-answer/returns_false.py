# expect: False   got
class TicTacToe:
    def __init__(self, n):
        pass

    def move(self, row, col, player):
        return False
