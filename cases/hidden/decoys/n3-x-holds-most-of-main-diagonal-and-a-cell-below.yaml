name: X holds most of the main diagonal and a cell below
n: 3
moves: # [row, col, player]
  - [2, 1, 1]
  - [1, 2, 2]
  - [2, 2, 1]
  - [0, 2, 2]
  - [1, 1, 1]
expected: [0, 0, 0, 0, 0]
