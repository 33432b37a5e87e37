name: X holds most of the anti-diagonal and a cell above
n: 4
moves: # [row, col, player]
  - [0, 3, 1]
  - [0, 0, 2]
  - [1, 1, 1]
  - [2, 3, 2]
  - [1, 2, 1]
  - [3, 3, 2]
  - [3, 0, 1]
expected: [0, 0, 0, 0, 0, 0, 0]
