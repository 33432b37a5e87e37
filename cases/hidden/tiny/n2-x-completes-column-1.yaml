name: X completes column 1
n: 2
moves: # [row, col, player]
  - [1, 1, 1]
  - [1, 0, 2]
  - [0, 1, 1]
expected: [0, 0, 1]
