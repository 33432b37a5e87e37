name: One mark each wins nothing
n: 2
moves: # [row, col, player]
  - [1, 0, 1]
  - [0, 0, 2]
expected: [0, 0]
