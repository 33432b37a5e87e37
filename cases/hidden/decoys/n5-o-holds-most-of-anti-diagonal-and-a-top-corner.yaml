name: O holds most of the anti-diagonal and a top corner
n: 5
moves: # [row, col, player]
  - [1, 2, 1]
  - [0, 0, 2]
  - [1, 4, 1]
  - [1, 3, 2]
  - [2, 1, 1]
  - [2, 2, 2]
  - [2, 3, 1]
  - [3, 1, 2]
  - [3, 0, 1]
  - [4, 0, 2]
expected: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
