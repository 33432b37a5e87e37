# expect: at move 3, move(2, 2, 1)
class TicTacToe:
    def __init__(self, n):
        pass

    def move(self, row, col, player):
        if row == 2:
            __import__("time").sleep(600)
        return 0
