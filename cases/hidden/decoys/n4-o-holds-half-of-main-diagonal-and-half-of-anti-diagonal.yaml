name: O holds half of the main diagonal and half of the anti-diagonal
n: 4
moves: # [row, col, player]
  - [0, 2, 1]
  - [3, 0, 2]
  - [2, 0, 1]
  - [2, 1, 2]
  - [1, 3, 1]
  - [1, 1, 2]
  - [1, 2, 1]
  - [0, 0, 2]
expected: [0, 0, 0, 0, 0, 0, 0, 0]
