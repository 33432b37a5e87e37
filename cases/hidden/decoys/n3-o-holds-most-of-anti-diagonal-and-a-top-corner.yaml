name: O holds most of the anti-diagonal and a top corner
n: 3
moves: # [row, col, player]
  - [2, 2, 1]
  - [2, 0, 2]
  - [1, 0, 1]
  - [1, 1, 2]
  - [0, 1, 1]
  - [0, 0, 2]
expected: [0, 0, 0, 0, 0, 0]
