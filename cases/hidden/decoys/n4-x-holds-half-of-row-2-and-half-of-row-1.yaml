name: X holds half of row 2 and half of row 1
n: 4
moves: # [row, col, player]
  - [1, 3, 1]
  - [1, 0, 2]
  - [2, 1, 1]
  - [3, 3, 2]
  - [2, 0, 1]
  - [3, 2, 2]
  - [1, 2, 1]
expected: [0, 0, 0, 0, 0, 0, 0]
