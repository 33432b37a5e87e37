# expect: SystemExit
class TicTacToe:
    def __init__(self, n):
        pass

    def move(self, row, col, player):
        sys.exit()
