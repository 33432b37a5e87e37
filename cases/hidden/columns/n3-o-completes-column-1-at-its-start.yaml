name: O completes column 1 at its start
n: 3
moves: # [row, col, player]
  - [1, 0, 1]
  - [1, 1, 2]
  - [0, 0, 1]
  - [2, 1, 2]
  - [0, 2, 1]
  - [0, 1, 2]
expected: [0, 0, 0, 0, 0, 2]
