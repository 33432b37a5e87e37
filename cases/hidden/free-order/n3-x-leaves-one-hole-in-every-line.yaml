name: X leaves one hole in every line
n: 3
moves: # [row, col, player]
  - [0, 0, 1]
  - [0, 2, 1]
  - [1, 1, 1]
  - [1, 2, 1]
  - [2, 1, 1]
expected: [0, 0, 0, 0, 0]
