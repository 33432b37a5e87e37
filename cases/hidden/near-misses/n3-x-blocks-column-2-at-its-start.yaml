name: X blocks column 2 at its start
n: 3
moves: # [row, col, player]
  - [2, 1, 1]
  - [0, 1, 2]
  - [0, 0, 1]
  - [1, 2, 2]
  - [0, 2, 1]
  - [2, 2, 2]
  - [1, 0, 1]
  - [1, 1, 2]
expected: [0, 0, 0, 0, 0, 0, 0, 0]
