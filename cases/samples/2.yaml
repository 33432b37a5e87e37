name: Player 1 completes the top row
n: 2
moves: # [row, col, player]
  - [0, 0, 1]
  - [1, 1, 2]
  - [0, 1, 1]
expected: [0, 0, 1]
