name: X holds most of the anti-diagonal and a top corner
n: 4
moves: # [row, col, player]
  - [1, 2, 1]
  - [3, 2, 2]
  - [2, 1, 1]
  - [3, 1, 2]
  - [3, 0, 1]
  - [2, 0, 2]
  - [0, 0, 1]
expected: [0, 0, 0, 0, 0, 0, 0]
