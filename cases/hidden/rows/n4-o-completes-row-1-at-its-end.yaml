name: O completes row 1 at its end
n: 4
moves: # [row, col, player]
  - [0, 0, 1]
  - [1, 2, 2]
  - [3, 0, 1]
  - [1, 0, 2]
  - [2, 0, 1]
  - [1, 1, 2]
  - [2, 3, 1]
  - [1, 3, 2]
expected: [0, 0, 0, 0, 0, 0, 0, 2]
