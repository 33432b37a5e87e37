// expect: `move` must return the integer 0, 1 or 2
type TicTacToe struct{}

func Constructor(n int) TicTacToe { return TicTacToe{} }
func (game *TicTacToe) Move(row, col, player int) bool { return false }
