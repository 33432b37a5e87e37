name: O holds most of the anti-diagonal and a cell above
n: 5
moves: # [row, col, player]
  - [0, 0, 1]
  - [0, 4, 2]
  - [0, 1, 1]
  - [1, 2, 2]
  - [0, 2, 1]
  - [1, 3, 2]
  - [1, 4, 1]
  - [3, 1, 2]
  - [4, 1, 1]
  - [4, 0, 2]
expected: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
