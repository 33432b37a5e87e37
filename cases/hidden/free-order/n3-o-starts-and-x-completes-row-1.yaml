name: O starts and X completes row 1
n: 3
moves: # [row, col, player]
  - [0, 0, 2]
  - [1, 0, 1]
  - [0, 2, 2]
  - [1, 2, 1]
  - [2, 2, 2]
  - [1, 1, 1]
expected: [0, 0, 0, 0, 0, 1]
