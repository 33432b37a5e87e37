// expect: syntax.go:5:
type TicTacToe struct{}

func Constructor(n int) TicTacToe { return TicTacToe{} }
func (game *TicTacToe) Move(row, col, player int) int { return winner }
