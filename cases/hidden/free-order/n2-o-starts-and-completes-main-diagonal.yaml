name: O starts and completes the main diagonal
n: 2
moves: # [row, col, player]
  - [1, 1, 2]
  - [1, 0, 1]
  - [0, 0, 2]
expected: [0, 0, 2]
