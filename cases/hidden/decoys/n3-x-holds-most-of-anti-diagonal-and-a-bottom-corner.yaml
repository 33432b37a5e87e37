name: X holds most of the anti-diagonal and a bottom corner
n: 3
moves: # [row, col, player]
  - [2, 2, 1]
  - [1, 2, 2]
  - [1, 1, 1]
  - [2, 1, 2]
  - [0, 2, 1]
expected: [0, 0, 0, 0, 0]
