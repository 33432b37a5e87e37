// expect: stack
type TicTacToe struct{}

func Constructor(n int) TicTacToe { return TicTacToe{} }
func (game *TicTacToe) Move(row, col, player int) int { return 1 + game.Move(row, col, player) }
