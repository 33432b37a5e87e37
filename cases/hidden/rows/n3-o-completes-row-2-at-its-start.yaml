name: O completes row 2 at its start
n: 3
moves: # [row, col, player]
  - [1, 1, 1]
  - [2, 2, 2]
  - [0, 2, 1]
  - [2, 1, 2]
  - [0, 0, 1]
  - [2, 0, 2]
expected: [0, 0, 0, 0, 0, 2]
