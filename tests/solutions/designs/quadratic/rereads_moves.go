package main

type mark struct{ row, col, player int }

type TicTacToe struct {
	n     int
	marks []mark
}

func Constructor(n int) TicTacToe { return TicTacToe{n: n} }

func (t *TicTacToe) Move(row int, col int, player int) int {
	t.marks = append(t.marks, mark{row, col, player})
	var held [4]int
	for _, m := range t.marks {
		for line, isOn := range [4]bool{m.row == row, m.col == col, m.row == m.col, m.row+m.col == t.n-1} {
			if isOn && m.player == player {
				if held[line]++; held[line] == t.n {
					return player
				}
			}
		}
	}
	return 0
}
