class TicTacToe:
    """Right, but it reads every line of the board on each move."""

    def __init__(self, n):
        self.board = [[0] * n for _ in range(n)]

    def move(self, row, col, player):
        board, n = self.board, len(self.board)
        board[row][col] = player
        columns = [[cells[index] for cells in board] for index in range(n)]
        diagonals = [[board[i][i] for i in range(n)], [board[i][n - 1 - i] for i in range(n)]]
        return player if any(set(line) == {player} for line in board + columns + diagonals) else 0
