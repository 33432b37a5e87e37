// Plays games on a pasted TicTacToe class. The protocol is described in session.rs.

// Judge sites include these ahead of a solution.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

// All of the driver comes before the solution, out of reach of its macros.
namespace judge_driver {

template <class Value> std::string show(const Value &value) {
  if constexpr (std::is_same_v<Value, bool>) {
    return value ? "true" : "false";
  } else if constexpr (std::is_enum_v<Value>) {
    return std::to_string(static_cast<long long>(value));
  } else {
    static_assert(std::is_arithmetic_v<Value>, "TicTacToe::move must return an int");
    return std::to_string(value);
  }
}

inline void set_loud(bool loud) {
  std::cout.clear(loud ? std::ios::goodbit : std::ios::badbit);
  std::cerr.clear(loud ? std::ios::goodbit : std::ios::badbit);
#ifdef __GLIBC__
  // printf gives up on a read-only stream before it formats anything.
  static std::FILE *const streams[] = {std::fopen("/dev/null", "r"), stdout};
  stdout = streams[loud];
#endif
}

template <class Solution> int serve() {
  std::FILE *requests = std::fopen("/dev/fd/4", "r");
  std::FILE *answers = std::fopen("/dev/fd/3", "w");
  if (!requests || !answers) return 1;
  std::setvbuf(answers, nullptr, _IONBF, 0);
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  std::unique_ptr<Solution> game;
  for (int action = 0, loud = 0, count = 0;;) {
    std::cout.flush();
    std::fflush(stdout);
    std::fputc('\x06', answers);
    if (std::fscanf(requests, "%d %d %d", &action, &loud, &count) != 3) return 0;
    set_loud(loud != 0);
    if (action != 0) game.reset(action > 0 ? new Solution(action) : nullptr);
    for (int row = 0, col = 0, player = 0; count > 0; --count) {
      if (std::fscanf(requests, "%d %d %d", &row, &col, &player) != 3) return 1;
      std::fputs((show(game->move(row, col, player)) + '\n').c_str(), answers);
    }
  }
}

} // namespace judge_driver

using namespace std;

#define main solution_main
#include "ttt_judge_solution.cpp"
#undef main

// `signed`, because a solution may have redefined `int`.
signed main() { return judge_driver::serve<TicTacToe>(); } // looked for a top-level class TicTacToe
