name: X holds half of row 3 and half of column 3
n: 5
moves: # [row, col, player]
  - [3, 0, 1]
  - [0, 2, 2]
  - [3, 3, 1]
  - [4, 1, 2]
  - [3, 1, 1]
  - [1, 3, 2]
  - [4, 3, 1]
  - [2, 0, 2]
  - [2, 3, 1]
expected: [0, 0, 0, 0, 0, 0, 0, 0, 0]
