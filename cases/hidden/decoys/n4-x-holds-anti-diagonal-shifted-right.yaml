name: X holds the anti-diagonal shifted right
n: 4
moves: # [row, col, player]
  - [0, 0, 1]
  - [1, 1, 2]
  - [1, 3, 1]
  - [2, 0, 2]
  - [2, 2, 1]
  - [2, 1, 2]
  - [3, 1, 1]
expected: [0, 0, 0, 0, 0, 0, 0]
