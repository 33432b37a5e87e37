name: O completes column 0 in the middle
n: 3
moves: # [row, col, player]
  - [0, 1, 1]
  - [0, 0, 2]
  - [2, 1, 1]
  - [2, 0, 2]
  - [0, 2, 1]
  - [1, 0, 2]
expected: [0, 0, 0, 0, 0, 2]
