name: X completes row 1
n: 2
moves: # [row, col, player]
  - [1, 1, 1]
  - [0, 0, 2]
  - [1, 0, 1]
expected: [0, 0, 1]
