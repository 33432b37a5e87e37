class TicTacToe:
    def __init__(self, n):
        self.board = [[0] * n for _ in range(n)]

    def move(self, row, col, player):
        board, n = self.board, len(self.board)
        board[row][col] = player
        print(board)
        lines = [
            board[row],
            [board[i][col] for i in range(n)],
            [board[i][i] for i in range(n)],
            [board[i][n - 1 - i] for i in range(n)],
        ]
        return player if [player] * n in lines else 0
