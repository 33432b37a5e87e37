name: O starts and completes row 1
n: 2
moves: # [row, col, player]
  - [1, 1, 2]
  - [0, 0, 1]
  - [1, 0, 2]
expected: [0, 0, 2]
