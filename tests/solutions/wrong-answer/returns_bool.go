// expect: `move` must return an integer
type TicTacToe struct{}

func Constructor(n int) TicTacToe { return TicTacToe{} }
func (game *TicTacToe) Move(row, col, player int) bool { return false }
