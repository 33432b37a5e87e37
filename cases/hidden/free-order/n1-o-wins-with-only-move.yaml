name: O wins with the only move
n: 1
moves: # [row, col, player]
  - [0, 0, 2]
expected: [2]
