package tictactoe

type TicTacToe struct{ board [][]int }

func Constructor(n int) TicTacToe {
	board := make([][]int, n)
	for i := range board {
		board[i] = make([]int, n)
	}
	return TicTacToe{board}
}

func (t TicTacToe) Move(row int, col int, player int) int {
	t.board[row][col] = player
	n, across, down, diagonal, anti := len(t.board), true, true, true, true
	for i, line := range t.board {
		across = t.board[row][i] == player && across
		down = line[col] == player && down
		diagonal = line[i] == player && diagonal
		anti = line[n-1-i] == player && anti
	}
	if across || down || diagonal || anti {
		return player
	}
	return 0
}
