// Joins a C++ solution to ../native/driver.c. JUDGE_CLASS names its class.

// headers.rs writes this.
#include "site.h"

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
  judge_unmute_stderr();
  try {
    if (std::current_exception()) throw;
  } catch (const std::bad_alloc &) {
    judge_say("\025out-of-memory\nstd::bad_alloc");
  } catch (...) {
    name_the_exception();
  }
  std::abort();
});

#ifdef JUDGE_STREAMS
// A stream in a bad state formats nothing.
const struct MuteStreams {
  MuteStreams() {
    if (!judge_is_muted) return;
    std::cout.setstate(std::ios::badbit);
    std::cerr.setstate(std::ios::badbit);
    std::clog.setstate(std::ios::badbit);
  }
} mute_streams;
#endif

} // namespace judge_bridge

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
#ifdef JUDGE_STREAMS
  std::cout.flush();
#endif
}
