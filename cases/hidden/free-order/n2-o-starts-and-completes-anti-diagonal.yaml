name: O starts and completes the anti-diagonal
n: 2
moves: # [row, col, player]
  - [0, 1, 2]
  - [1, 1, 1]
  - [1, 0, 2]
expected: [0, 0, 2]
