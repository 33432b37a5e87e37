name: X completes row 1 at its end
n: 3
moves: # [row, col, player]
  - [1, 1, 1]
  - [0, 2, 2]
  - [1, 0, 1]
  - [2, 1, 2]
  - [1, 2, 1]
expected: [0, 0, 0, 0, 1]
