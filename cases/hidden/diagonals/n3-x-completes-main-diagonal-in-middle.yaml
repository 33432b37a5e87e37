name: X completes the main diagonal in the middle
n: 3
moves: # [row, col, player]
  - [2, 2, 1]
  - [1, 2, 2]
  - [0, 0, 1]
  - [0, 1, 2]
  - [1, 1, 1]
expected: [0, 0, 0, 0, 1]
