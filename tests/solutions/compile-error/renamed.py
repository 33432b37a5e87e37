# expect: looked for a top-level class TicTacToe
class Solution:
    pass
