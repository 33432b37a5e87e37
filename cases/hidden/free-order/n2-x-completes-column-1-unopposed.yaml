name: X completes column 1 unopposed
n: 2
moves: # [row, col, player]
  - [0, 1, 1]
  - [1, 1, 1]
expected: [0, 1]
