name: X completes the main diagonal
n: 2
moves: # [row, col, player]
  - [0, 0, 1]
  - [1, 0, 2]
  - [1, 1, 1]
expected: [0, 0, 1]
