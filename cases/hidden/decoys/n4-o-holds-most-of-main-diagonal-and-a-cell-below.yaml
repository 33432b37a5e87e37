name: O holds most of the main diagonal and a cell below
n: 4
moves: # [row, col, player]
  - [1, 0, 1]
  - [1, 1, 2]
  - [2, 0, 1]
  - [3, 3, 2]
  - [3, 1, 1]
  - [2, 2, 2]
  - [2, 3, 1]
  - [2, 1, 2]
expected: [0, 0, 0, 0, 0, 0, 0, 0]
