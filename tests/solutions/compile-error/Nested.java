// expect: looked for a top-level class TicTacToe
public class Solution {
    static class TicTacToe {}
}
