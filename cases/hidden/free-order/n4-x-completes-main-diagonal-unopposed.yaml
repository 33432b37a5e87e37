name: X completes the main diagonal unopposed
n: 4
moves: # [row, col, player]
  - [1, 1, 1]
  - [2, 2, 1]
  - [3, 3, 1]
  - [0, 0, 1]
expected: [0, 0, 0, 1]
