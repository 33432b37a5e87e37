/* A whole program for `--cmd`, so small that its cost is all in starting it. */
#include <stdio.h>
#include <stdlib.h>

static int next(void) {
  char word[16];
  size_t length = 0;
  for (int c; length + 1 < sizeof word && (c = getchar()) > ' ';) word[length++] = (char)c;
  word[length] = '\0';
  return (int)strtol(word, NULL, 10);
}

int main(void) {
  int rows[100] = {0}, cols[100] = {0}, diagonal = 0, anti_diagonal = 0;
  int n = next();
  for (int moves = next(); moves > 0; --moves) {
    int row = next(), col = next(), player = next();
    int step = player == 1 ? 1 : -1, full = step * n;
    rows[row] += step;
    cols[col] += step;
    if (row == col) diagonal += step;
    if (row + col == n - 1) anti_diagonal += step;
    int won = rows[row] == full || cols[col] == full || diagonal == full || anti_diagonal == full;
    printf("%d\n", won ? player : 0);
  }
  return 0;
}
