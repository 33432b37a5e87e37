name: X completes the anti-diagonal in the middle
n: 3
moves: # [row, col, player]
  - [2, 0, 1]
  - [1, 0, 2]
  - [0, 2, 1]
  - [0, 1, 2]
  - [1, 1, 1]
expected: [0, 0, 0, 0, 1]
