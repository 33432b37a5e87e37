name: X completes a row and a diagonal at once
n: 3
moves: # [row, col, player]
  - [1, 1, 1]
  - [0, 1, 2]
  - [0, 0, 1]
  - [1, 0, 2]
  - [2, 1, 1]
  - [0, 2, 2]
  - [2, 0, 1]
  - [1, 2, 2]
  - [2, 2, 1]
expected: [0, 0, 0, 0, 0, 0, 0, 0, 1]
