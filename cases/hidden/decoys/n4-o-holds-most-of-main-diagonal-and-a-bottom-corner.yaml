name: O holds most of the main diagonal and a bottom corner
n: 4
moves: # [row, col, player]
  - [2, 0, 1]
  - [0, 0, 2]
  - [1, 3, 1]
  - [3, 0, 2]
  - [0, 3, 1]
  - [1, 1, 2]
  - [1, 0, 1]
  - [2, 2, 2]
expected: [0, 0, 0, 0, 0, 0, 0, 0]
