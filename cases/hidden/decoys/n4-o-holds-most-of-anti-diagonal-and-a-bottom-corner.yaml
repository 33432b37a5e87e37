name: O holds most of the anti-diagonal and a bottom corner
n: 4
moves: # [row, col, player]
  - [0, 0, 1]
  - [0, 3, 2]
  - [0, 2, 1]
  - [1, 2, 2]
  - [1, 3, 1]
  - [2, 1, 2]
  - [2, 0, 1]
  - [3, 3, 2]
expected: [0, 0, 0, 0, 0, 0, 0, 0]
