// Joins a C++ solution to ../native/driver.c. TTT_JUDGE_CLASS names its class.

// headers.rs writes this.
#include "site.h"

#include "driver.h"

#if defined(TTT_JUDGE_STREAMS) && defined(__GLIBCXX__)
// The streams stay in step with stdio. In a buffer of their own, prints would be lost in a crash.
__attribute__((weak)) bool std::ios_base::sync_with_stdio(bool) {
  // Otherwise `clog` would make a system call for each item.
  setvbuf(stderr, nullptr, _IOLBF, BUFSIZ);
  return true;
}
#endif

// As much as can be comes before the solution, out of reach of its macros.
namespace ttt_judge_bridge {

// A stream in a bad state formats nothing. The solution may clear that state, so it is set again
// before each move.
void mute_streams() {
#ifdef TTT_JUDGE_STREAMS
  if (!ttt_judge_is_muted) return;
  std::cout.setstate(std::ios::badbit);
  std::cerr.setstate(std::ios::badbit);
  std::clog.setstate(std::ios::badbit);
  // Even when bad, it would try to write what its buffer holds after each item.
  std::cerr.unsetf(std::ios::unitbuf);
#endif
}

// Static objects are made in the order of their file, so this one is ahead of the solution's.
const struct Start {
  Start() {
    ttt_judge_start();
    mute_streams();
  }
} start;

template <class Game> auto move(void *game, const int *mark) {
  mute_streams();
  int row = mark[0], col = mark[1], player = mark[2];
  return static_cast<Game *>(game)->move(row, col, player);
}

template <class Game> constexpr char result_kind() {
  using Result = decltype(ttt_judge_bridge::move<Game>(nullptr, nullptr));
  static_assert(std::is_arithmetic_v<Result> || std::is_enum_v<Result>, "move must return an int");
  return std::is_same_v<Result, bool> ? 'b' : std::is_floating_point_v<Result> ? 'f' : 'i';
}

const std::terminate_handler name_the_exception = std::set_terminate([] {
  ttt_judge_unmute_stderr();
  try {
    if (std::current_exception()) throw;
  } catch (const std::bad_alloc &) {
    ttt_judge_say("\025out-of-memory\nstd::bad_alloc");
  } catch (...) {
    name_the_exception();
  }
  std::abort();
});

} // namespace ttt_judge_bridge

using namespace std;

#define main ttt_judge_main
#include "ttt_judge_solution.cpp"
#undef main

static_assert(true, "a stray word at the solution's end must not join the next declaration");

const char ttt_judge_result_kind = ttt_judge_bridge::result_kind<TTT_JUDGE_CLASS>();

void *ttt_judge_new(ttt_judge_int ttt_judge_n) { return new TTT_JUDGE_CLASS(ttt_judge_n); }

double ttt_judge_move(void *ttt_judge_game, const ttt_judge_int *ttt_judge_mark) {
  return static_cast<double>(ttt_judge_bridge::move<TTT_JUDGE_CLASS>(ttt_judge_game, ttt_judge_mark));
}

void ttt_judge_free(void *ttt_judge_game) {
  delete static_cast<TTT_JUDGE_CLASS *>(ttt_judge_game);
#ifdef TTT_JUDGE_STREAMS
  std::cout.flush();
#endif
}
