name: O holds most of the main diagonal and a cell above
n: 3
moves: # [row, col, player]
  - [1, 0, 1]
  - [0, 0, 2]
  - [1, 2, 1]
  - [0, 1, 2]
  - [2, 1, 1]
  - [2, 2, 2]
expected: [0, 0, 0, 0, 0, 0]
