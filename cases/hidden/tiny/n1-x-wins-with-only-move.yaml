name: X wins with the only move
n: 1
moves: # [row, col, player]
  - [0, 0, 1]
expected: [1]
