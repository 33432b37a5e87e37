name: X completes the anti-diagonal at its start
n: 3
moves: # [row, col, player]
  - [2, 0, 1]
  - [0, 0, 2]
  - [1, 1, 1]
  - [2, 1, 2]
  - [0, 2, 1]
expected: [0, 0, 0, 0, 1]
