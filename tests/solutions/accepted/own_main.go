package main

import (
	"fmt"
	"math"
)

type TicTacToe struct {
	n    int
	sums []int
}

func Constructor(n int) TicTacToe { return TicTacToe{n, make([]int, 2*n+2)} }

func (this TicTacToe) add(line, player int) bool {
	this.sums[line] += 3 - 2*player
	return int(math.Abs(float64(this.sums[line]))) == this.n
}

func (this TicTacToe) Move(row int, col int, player int) int {
	n := this.n
	if this.add(row, player) || this.add(n+col, player) || row == col && this.add(2*n, player) || row+col == n-1 && this.add(2*n+1, player) {
		return player
	}
	return 0
}

func main() {
	game := Constructor(1)
	fmt.Println(game.Move(0, 0, 1))
}
