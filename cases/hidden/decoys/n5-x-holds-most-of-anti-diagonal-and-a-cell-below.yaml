name: X holds most of the anti-diagonal and a cell below
n: 5
moves: # [row, col, player]
  - [1, 3, 1]
  - [1, 0, 2]
  - [2, 2, 1]
  - [2, 0, 2]
  - [3, 1, 1]
  - [3, 0, 2]
  - [3, 2, 1]
  - [3, 4, 2]
  - [4, 0, 1]
expected: [0, 0, 0, 0, 0, 0, 0, 0, 0]
