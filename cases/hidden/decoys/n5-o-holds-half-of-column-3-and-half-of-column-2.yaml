name: O holds half of column 3 and half of column 2
n: 5
moves: # [row, col, player]
  - [0, 1, 1]
  - [0, 3, 2]
  - [0, 4, 1]
  - [1, 3, 2]
  - [3, 3, 1]
  - [2, 2, 2]
  - [3, 1, 1]
  - [3, 2, 2]
  - [3, 0, 1]
  - [4, 2, 2]
expected: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
