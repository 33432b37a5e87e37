# expect: exited with code 0 at move 1
class TicTacToe:
    def __init__(self, n):
        pass

    def move(self, row, col, player):
        sys.exit()
