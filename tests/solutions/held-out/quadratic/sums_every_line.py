class TicTacToe:
    def __init__(self, n):
        self.board = [[0] * n for _ in range(n)]

    def move(self, row, col, player):
        board, n = self.board, len(self.board)
        board[row][col] = 1 if player == 1 else -1
        sums = [sum(cells) for cells in board] + [sum(cells) for cells in zip(*board)]
        sums += [sum(board[i][i] for i in range(n)), sum(board[i][~i] for i in range(n))]
        return player if n in map(abs, sums) else 0
