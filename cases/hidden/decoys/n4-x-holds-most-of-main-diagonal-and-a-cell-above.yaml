name: X holds most of the main diagonal and a cell above
n: 4
moves: # [row, col, player]
  - [1, 2, 1]
  - [1, 3, 2]
  - [0, 0, 1]
  - [0, 2, 2]
  - [1, 1, 1]
  - [2, 0, 2]
  - [3, 3, 1]
expected: [0, 0, 0, 0, 0, 0, 0]
