name: O completes column 4 in the middle
n: 5
moves: # [row, col, player]
  - [0, 0, 1]
  - [0, 4, 2]
  - [3, 1, 1]
  - [1, 4, 2]
  - [4, 3, 1]
  - [3, 4, 2]
  - [0, 3, 1]
  - [4, 4, 2]
  - [0, 2, 1]
  - [2, 4, 2]
expected: [0, 0, 0, 0, 0, 0, 0, 0, 0, 2]
