name: X completes row 0 at its start
n: 3
moves: # [row, col, player]
  - [0, 1, 1]
  - [1, 2, 2]
  - [0, 2, 1]
  - [2, 2, 2]
  - [0, 0, 1]
expected: [0, 0, 0, 0, 1]
