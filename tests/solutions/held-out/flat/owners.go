type line struct{ owner, marks int }

type TicTacToe struct {
	n     int
	lines []line
}

func Constructor(n int) TicTacToe { return TicTacToe{n, make([]line, 2*n+2)} }

// A line belongs to whoever marks it first, and only that player's marks count.
func (this *TicTacToe) fills(index, player int) bool {
	line := &this.lines[index]
	if line.owner == 0 {
		line.owner = player
	}
	if line.owner == player {
		line.marks++
	}
	return line.marks == this.n
}

func (this *TicTacToe) Move(row int, col int, player int) int {
	n := this.n
	if this.fills(row, player) || this.fills(n+col, player) ||
		row == col && this.fills(2*n, player) || row+col == n-1 && this.fills(2*n+1, player) {
		return player
	}
	return 0
}
