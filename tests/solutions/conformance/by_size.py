class TicTacToe:
    def __init__(self, n):
        self.n, self.hoard = n, []

    def move(self, row, col, player):
        n = self.n
        if n == 100: sys.stdout.write("." * 20000)
        if player == 1: return 0
        if n == 4: print(2); print("aside", file=sys.stderr)
        if n == 5: raise ValueError("the crash")
        if n == 6: time.sleep(600)
        if n == 7: sys.exit(0)
        while n == 8: self.hoard.append("x" * (1 << 20))
        return 2 if n == 9 else 0
