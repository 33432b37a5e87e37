// expect: syntax.ts
class TicTacToe {
  move(row: number, col: number, player: number): number { return 0 +; }
}
