name: X holds most of the main diagonal and a bottom corner
n: 5
moves: # [row, col, player]
  - [4, 0, 1]
  - [3, 0, 2]
  - [3, 3, 1]
  - [0, 3, 2]
  - [2, 2, 1]
  - [2, 1, 2]
  - [1, 1, 1]
  - [0, 1, 2]
  - [0, 0, 1]
expected: [0, 0, 0, 0, 0, 0, 0, 0, 0]
