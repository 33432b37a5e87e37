name: X holds the main diagonal shifted left
n: 4
moves: # [row, col, player]
  - [3, 2, 1]
  - [0, 1, 2]
  - [2, 1, 1]
  - [3, 3, 2]
  - [1, 0, 1]
  - [1, 1, 2]
  - [0, 3, 1]
expected: [0, 0, 0, 0, 0, 0, 0]
