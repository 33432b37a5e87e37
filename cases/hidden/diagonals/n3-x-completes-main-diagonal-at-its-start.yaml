name: X completes the main diagonal at its start
n: 3
moves: # [row, col, player]
  - [2, 2, 1]
  - [1, 0, 2]
  - [1, 1, 1]
  - [2, 1, 2]
  - [0, 0, 1]
expected: [0, 0, 0, 0, 1]
