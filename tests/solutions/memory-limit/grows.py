# expect: memory limit of 128 MiB at move 1
class TicTacToe:
    def __init__(self, n):
        pass

    def move(self, row, col, player):
        return len([b"x" * (1000000 + i) for i in range(800)])
