name: O holds most of the main diagonal and a top corner
n: 5
moves: # [row, col, player]
  - [1, 3, 1]
  - [1, 1, 2]
  - [4, 0, 1]
  - [2, 2, 2]
  - [3, 0, 1]
  - [3, 3, 2]
  - [2, 1, 1]
  - [4, 4, 2]
  - [1, 4, 1]
  - [0, 4, 2]
expected: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
