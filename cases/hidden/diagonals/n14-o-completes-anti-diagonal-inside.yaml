name: O completes the anti-diagonal inside
n: 14
moves: | # row col player
  10 8 1
  0 13 2
  7 0 1
  1 12 2
  7 5 1
  2 11 2
  13 6 1
  3 10 2
  10 6 1
  4 9 2
  11 7 1
  5 8 2
  13 13 1
  6 7 2
  8 3 1
  8 5 2
  3 8 1
  9 4 2
  3 1 1
  10 3 2
  7 10 1
  11 2 2
  4 4 1
  12 1 2
  0 2 1
  13 0 2
  1 5 1
  7 6 2
expected: |
  0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2
