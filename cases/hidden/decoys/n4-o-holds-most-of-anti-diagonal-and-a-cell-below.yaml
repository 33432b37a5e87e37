name: O holds most of the anti-diagonal and a cell below
n: 4
moves: # [row, col, player]
  - [1, 1, 1]
  - [2, 2, 2]
  - [1, 3, 1]
  - [3, 0, 2]
  - [2, 3, 1]
  - [2, 1, 2]
  - [0, 2, 1]
  - [1, 2, 2]
expected: [0, 0, 0, 0, 0, 0, 0, 0]
