# expect: First and Second
class First:
    def move(self, row, col, player): return 0


class Second:
    def move(self, row, col, player): return 0
