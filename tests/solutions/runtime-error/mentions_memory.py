# expect: ValueError: MemoryError
class TicTacToe:
    def __init__(self, n):
        raise ValueError("MemoryError: out of memory")

    def move(self, row, col, player):
        return 0
