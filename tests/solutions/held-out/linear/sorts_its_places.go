type line struct{ player, kind, index int }

type TicTacToe struct {
	n      int
	places map[line][]int
}

func Constructor(n int) TicTacToe { return TicTacToe{n, map[line][]int{}} }

// Keeps each line's places in order, and walks them up to the first gap.
func (this *TicTacToe) fills(key line, place int) bool {
	places := append(this.places[key], place)
	for i := len(places) - 1; i > 0; i-- {
		if places[i-1] > places[i] {
			places[i-1], places[i] = places[i], places[i-1]
		}
	}
	this.places[key] = places
	for i, found := range places {
		if found != i {
			return false
		}
	}
	return len(places) == this.n
}

func (this *TicTacToe) Move(row int, col int, player int) int {
	if this.fills(line{player, 0, row}, col) || this.fills(line{player, 1, col}, row) ||
		this.fills(line{player, 2, row - col}, row) || this.fills(line{player, 3, row + col}, row) {
		return player
	}
	return 0
}
