name: X completes column 0 at its end
n: 3
moves: # [row, col, player]
  - [0, 0, 1]
  - [0, 1, 2]
  - [1, 0, 1]
  - [2, 2, 2]
  - [2, 0, 1]
expected: [0, 0, 0, 0, 1]
