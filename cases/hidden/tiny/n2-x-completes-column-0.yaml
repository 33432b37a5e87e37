name: X completes column 0
n: 2
moves: # [row, col, player]
  - [0, 0, 1]
  - [1, 1, 2]
  - [1, 0, 1]
expected: [0, 0, 1]
