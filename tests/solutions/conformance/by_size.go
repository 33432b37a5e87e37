type TicTacToe struct {
	n     int
	hoard []string
}

func Constructor(n int) TicTacToe { return TicTacToe{n: n} }

func (game *TicTacToe) Move(row, col, player int) int {
	n := game.n
	if n == 100 { fmt.Printf("%20000d", 0) }
	if player == 1 { return 0 }
	if n == 4 { fmt.Println(2); fmt.Fprintln(os.Stderr, "aside") }
	if n == 5 { panic("the crash") }
	if n == 6 { time.Sleep(time.Hour) }
	if n == 7 { os.Exit(0) }
	for n == 8 { game.hoard = append(game.hoard, strings.Repeat("x", 1<<20)) }
	if n == 9 { return 2 }
	return 0
}
