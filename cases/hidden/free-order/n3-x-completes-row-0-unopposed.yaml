name: X completes row 0 unopposed
n: 3
moves: # [row, col, player]
  - [0, 1, 1]
  - [0, 0, 1]
  - [0, 2, 1]
expected: [0, 0, 1]
