name: X completes the anti-diagonal
n: 2
moves: # [row, col, player]
  - [1, 0, 1]
  - [1, 1, 2]
  - [0, 1, 1]
expected: [0, 0, 1]
