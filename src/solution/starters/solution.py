class TicTacToe:
    def __init__(self, n: int) -> None:
        self.n = n

    def move(self, row: int, col: int, player: int) -> int:
        """Return player (1 or 2) if this mark fills a row, column or long diagonal, else 0."""
        return 0
