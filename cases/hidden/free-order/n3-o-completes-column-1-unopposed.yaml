name: O completes column 1 unopposed
n: 3
moves: # [row, col, player]
  - [1, 1, 2]
  - [2, 1, 2]
  - [0, 1, 2]
expected: [0, 0, 2]
