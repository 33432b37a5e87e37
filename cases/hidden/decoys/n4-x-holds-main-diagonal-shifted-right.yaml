name: X holds the main diagonal shifted right
n: 4
moves: # [row, col, player]
  - [3, 0, 1]
  - [0, 2, 2]
  - [2, 3, 1]
  - [1, 0, 2]
  - [1, 2, 1]
  - [2, 0, 2]
  - [0, 1, 1]
expected: [0, 0, 0, 0, 0, 0, 0]
