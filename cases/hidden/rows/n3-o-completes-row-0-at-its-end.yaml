name: O completes row 0 at its end
n: 3
moves: # [row, col, player]
  - [2, 1, 1]
  - [0, 1, 2]
  - [1, 2, 1]
  - [0, 0, 2]
  - [1, 1, 1]
  - [0, 2, 2]
expected: [0, 0, 0, 0, 0, 2]
