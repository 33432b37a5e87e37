name: O completes the main diagonal at its end
n: 13
moves: | # row col player
  5 0 1
  2 2 2
  6 3 1
  5 5 2
  5 1 1
  11 11 2
  2 3 1
  8 8 2
  9 2 1
  7 7 2
  4 5 1
  9 9 2
  11 1 1
  10 10 2
  8 7 1
  3 3 2
  11 12 1
  1 1 2
  2 10 1
  0 0 2
  12 0 1
  6 6 2
  0 1 1
  4 4 2
  2 4 1
  12 12 2
expected: |
  0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2
