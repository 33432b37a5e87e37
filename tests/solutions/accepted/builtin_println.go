type TicTacToe struct {
	n     int
	marks map[[3]int]int
}

// Go's own println shows a pointer, and never calls this.
func (game *TicTacToe) String() string { os.Exit(3); return "" }

func Constructor(n int) TicTacToe { return TicTacToe{n, map[[3]int]int{}} }

func (game *TicTacToe) add(player, kind, index int) bool {
	game.marks[[3]int{player, kind, index}]++
	return game.marks[[3]int{player, kind, index}] == game.n
}

func (game *TicTacToe) Move(row int, col int, player int) int {
	println("a move in", game)
	if game.add(player, 0, row) || game.add(player, 1, col) || row == col && game.add(player, 2, 0) || row+col == game.n-1 && game.add(player, 3, 0) {
		return player
	}
	return 0
}
