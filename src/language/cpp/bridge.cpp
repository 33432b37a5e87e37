// Joins a C++ solution to ../c/driver.c. JUDGE_CLASS names its class.

// The site includes every standard header. That doubles the time to compile, so the rest are
// added only for a solution that does not compile with these.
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
#include <exception>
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

#ifdef JUDGE_ALL_HEADERS
#include "include/bits/stdc++.h"
#endif

#include "driver.h"

// As much as can be comes before the solution, out of reach of its macros.
namespace judge_bridge {

template <class Game> auto move(void *game, const int *mark) {
  int row = mark[0], col = mark[1], player = mark[2];
  return static_cast<Game *>(game)->move(row, col, player);
}

template <class Game> constexpr char result_kind() {
  using Result = decltype(judge_bridge::move<Game>(nullptr, nullptr));
  static_assert(std::is_arithmetic_v<Result> || std::is_enum_v<Result>, "move must return an int");
  return std::is_same_v<Result, bool> ? 'b' : std::is_floating_point_v<Result> ? 'f' : 'i';
}

const std::terminate_handler name_the_exception = std::set_terminate([] {
  judge_set_loud(1);
  try {
    if (std::current_exception()) throw;
  } catch (const std::bad_alloc &) {
    judge_say("\025mstd::bad_alloc");
  } catch (...) {
    name_the_exception();
  }
  std::abort();
});

} // namespace judge_bridge

// A stream in a bad state formats nothing. One that the solution has redirected is left alone.
void judge_set_streams_loud(int loud) {
  static std::ostream *const streams[] = {&std::cout, &std::cerr, &std::clog};
  static std::streambuf *const own[] = {std::cout.rdbuf(), std::cerr.rdbuf(), std::clog.rdbuf()};
  for (int i = 0; i < 3; i++) {
    if (streams[i]->rdbuf() == own[i]) streams[i]->clear(loud ? std::ios::goodbit : std::ios::badbit);
  }
}

using namespace std;

#define main solution_main
#include "ttt_judge_solution.cpp"
#undef main

const char judge_result_kind = judge_bridge::result_kind<JUDGE_CLASS>();

void *judge_new(judge_int judge_n) { return new JUDGE_CLASS(judge_n); }

double judge_move(void *judge_game, const judge_int *judge_mark) {
  return static_cast<double>(judge_bridge::move<JUDGE_CLASS>(judge_game, judge_mark));
}

void judge_free(void *judge_game) {
  delete static_cast<JUDGE_CLASS *>(judge_game);
  std::cout.flush();
}
