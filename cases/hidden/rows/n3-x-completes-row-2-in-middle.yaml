name: X completes row 2 in the middle
n: 3
moves: # [row, col, player]
  - [2, 0, 1]
  - [0, 0, 2]
  - [2, 2, 1]
  - [0, 2, 2]
  - [2, 1, 1]
expected: [0, 0, 0, 0, 1]
