# expect: syntax.py", line 7
class TicTacToe:
    def __init__(self, n):
        pass

    def move(self, row, col, player):
        return return
