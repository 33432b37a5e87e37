name: O completes the anti-diagonal unopposed
n: 5
moves: # [row, col, player]
  - [4, 0, 2]
  - [3, 1, 2]
  - [0, 4, 2]
  - [1, 3, 2]
  - [2, 2, 2]
expected: [0, 0, 0, 0, 2]
