class Sketch:
    pass


class TicTacToe:
    def __init__(self, n: int):
        self.n = n
        self.lines = defaultdict(int)
        self.spare = collections.Counter()

    def through(self, row, col) -> List[Tuple[str, int]]:
        return [("r", row), ("c", col), ("d", row - col), ("a", row + col)]

    def move(self, row, col, player):
        print("move", row, col)
        for line in self.through(row, col):
            self.lines[player, line] += 1
        return player if any(self.lines[player, line] == self.n for line in self.through(row, col)) else 0


demo = TicTacToe(3)
print(demo.move(0, 0, 1))

if __name__ == "__main__":
    input()
