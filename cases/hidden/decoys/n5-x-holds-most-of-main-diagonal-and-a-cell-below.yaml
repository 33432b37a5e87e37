name: X holds most of the main diagonal and a cell below
n: 5
moves: # [row, col, player]
  - [1, 1, 1]
  - [0, 3, 2]
  - [2, 2, 1]
  - [0, 4, 2]
  - [3, 3, 1]
  - [0, 1, 2]
  - [4, 4, 1]
  - [2, 0, 2]
  - [3, 2, 1]
expected: [0, 0, 0, 0, 0, 0, 0, 0, 0]
