# expect: flooding
class TicTacToe:
    def __init__(self, n):
        pass

    def move(self, row, col, player):
        while True:
            print("x" * 10000)
