// A map holds how many cells each player still needs in each line.
type line struct{ kind, index, player int }

type TicTacToe struct {
	n    int
	left map[line]int
}

func Constructor(n int) TicTacToe { return TicTacToe{n, map[line]int{}} }

func (this *TicTacToe) take(key line) bool {
	if _, isKnown := this.left[key]; !isKnown {
		this.left[key] = this.n
	}
	this.left[key]--
	return this.left[key] == 0
}

func (this *TicTacToe) Move(row int, col int, player int) int {
	won := this.take(line{0, row, player})
	won = this.take(line{1, col, player}) || won
	won = row == col && this.take(line{2, 0, player}) || won
	won = row+col == this.n-1 && this.take(line{3, 0, player}) || won
	if won {
		return player
	}
	return 0
}
