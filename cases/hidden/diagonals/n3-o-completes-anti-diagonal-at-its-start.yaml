name: O completes the anti-diagonal at its start
n: 3
moves: # [row, col, player]
  - [0, 0, 1]
  - [2, 0, 2]
  - [0, 1, 1]
  - [1, 1, 2]
  - [1, 0, 1]
  - [0, 2, 2]
expected: [0, 0, 0, 0, 0, 2]
