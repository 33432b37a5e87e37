name: O starts and completes column 1
n: 2
moves: # [row, col, player]
  - [0, 1, 2]
  - [0, 0, 1]
  - [1, 1, 2]
expected: [0, 0, 2]
