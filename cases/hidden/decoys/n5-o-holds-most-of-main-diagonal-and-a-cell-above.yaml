name: O holds most of the main diagonal and a cell above
n: 5
moves: # [row, col, player]
  - [2, 0, 1]
  - [0, 0, 2]
  - [3, 2, 1]
  - [1, 2, 2]
  - [3, 4, 1]
  - [4, 4, 2]
  - [4, 3, 1]
  - [1, 1, 2]
  - [1, 4, 1]
  - [3, 3, 2]
expected: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
