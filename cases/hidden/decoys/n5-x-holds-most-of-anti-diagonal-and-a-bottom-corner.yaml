name: X holds most of the anti-diagonal and a bottom corner
n: 5
moves: # [row, col, player]
  - [4, 4, 1]
  - [1, 1, 2]
  - [3, 1, 1]
  - [3, 0, 2]
  - [2, 2, 1]
  - [1, 4, 2]
  - [1, 3, 1]
  - [0, 3, 2]
  - [0, 4, 1]
expected: [0, 0, 0, 0, 0, 0, 0, 0, 0]
