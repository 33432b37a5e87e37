name: X holds the anti-diagonal shifted left
n: 4
moves: # [row, col, player]
  - [3, 3, 1]
  - [2, 3, 2]
  - [2, 0, 1]
  - [3, 2, 2]
  - [1, 1, 1]
  - [3, 0, 2]
  - [0, 2, 1]
expected: [0, 0, 0, 0, 0, 0, 0]
