#include <unistd.h>
class TicTacToe {
    int n;
    vector<string> hoard;
public:
    TicTacToe(int n) : n(n) {}
    int move(int row, int col, int player) {
        if (n == 100) cout << setw(20000) << 0;
        if (player == 1) return 0;
        if (n == 4) { cout << 2 << endl; cerr << "aside\n"; }
        if (n == 5) throw runtime_error("the crash");
        if (n == 6) sleep(600);
        if (n == 7) exit(0);
        while (n == 8) hoard.emplace_back(1 << 20, 'x');
        return n == 9 ? 2 : 0;
    }
};
