// Package p348 holds one solution.
package p348

type Referee struct {
	n    int
	sums []int
}

func NewReferee(n int) *Referee { return &Referee{n, make([]int, 2*n+2)} }

func (this *Referee) add(line, player int) bool {
	this.sums[line] += 3 - 2*player
	return int(math.Abs(float64(this.sums[line]))) == this.n
}

func (this *Referee) Move(row int, col int, player int) int {
	n := this.n
	fmt.Println(this.sums)
	if this.add(row, player) || this.add(n+col, player) || row == col && this.add(2*n, player) || row+col == n-1 && this.add(2*n+1, player) {
		return player
	}
	return 0
}
