/* Plays games on a pasted solution, in C or in C++: it compiles as either, apart from the
 * solution and its macros. The protocol is described in class/session.rs.
 *
 * A worker plays the games, and is forked again after each crash, since starting a sanitized
 * program costs ten times as much. A crash is reported as addresses, for the judge to look up. */

#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#endif
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <unwind.h>
#ifdef JUDGE_SANITIZED
#include <sanitizer/asan_interface.h>
#endif

#include "driver.h"

enum { REQUESTS = 4, ANSWERS = 3, HEADER = 4, MAX_MOVES = 10000, MAX_FRAMES = 24 };

void judge_say(const char *text) {
  for (size_t left = strlen(text); left > 0;) {
    ssize_t written = write(ANSWERS, text, left);
    if (written < 0) _exit(1);
    text += written;
    left -= (size_t)written;
  }
}

static _Unwind_Reason_Code say_frame(struct _Unwind_Context *frame, void *count) {
  char text[32];
  int is_exact = 0;
  /* A return address may belong to the line after the call. */
  unsigned long address = _Unwind_GetIPInfo(frame, &is_exact);
  address -= !is_exact;
  snprintf(text, sizeof text, "\n@%#lx", address);
  /* Shared libraries lie higher, and at a new place in each process. */
  if (address >> 31 == 0) judge_say(text);
  return ++*(int *)count < MAX_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void say_stack(void) {
  int count = 0;
  _Unwind_Backtrace(say_frame, &count);
}

static void on_signal(int number) {
  judge_say("\025t");
  say_stack();
  raise(number);
}

#ifdef JUDGE_SANITIZED
/* Takes the place of the sanitizer's own report, which takes a tenth of a second to write. */
void __asan_on_error(void) { /* NOLINT(bugprone-reserved-identifier) */
  const char *cause = __asan_get_report_description();
  int is_size = strstr(cause, "allocation-size") || strstr(cause, "out-of-memory");
  char text[64];
  judge_say(is_size ? "\025mAddressSanitizer: " : "\025sAddressSanitizer: ");
  judge_say(cause);
  snprintf(text, sizeof text, ", on a %s of %zu bytes",
           __asan_get_report_access_type() ? "write" : "read", __asan_get_report_access_size());
  if (__asan_get_report_access_size() > 0) judge_say(text);
  say_stack();
  _exit(1);
}
#endif

/* Ahead of any constructor in the solution. */
__attribute__((constructor(101))) static void start(void) {
  static char spare_stack[1 << 17];
  static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
  static stack_t stack;
  static struct sigaction action;
  stack.ss_sp = spare_stack;
  stack.ss_size = sizeof spare_stack;
  sigaltstack(&stack, NULL);
  action.sa_handler = on_signal;
  action.sa_flags = (int)(SA_ONSTACK | SA_RESETHAND);
  for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) sigaction(fatal[i], &action, NULL);
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
  judge_say("\002");
}

void judge_set_loud(int loud) {
#ifdef __GLIBC__
  /* printf gives up on a read-only stream before it formats anything. */
  static FILE *mute, *own[2];
  if (!mute) {
    mute = fopen("/dev/null", "r");
    own[0] = stdout;
    own[1] = stderr;
  }
  stdout = loud || !mute ? own[0] : mute;
  stderr = loud || !mute ? own[1] : mute;
#endif
  judge_set_streams_loud(loud);
}

static long long now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1000000000LL + time.tv_nsec;
}

static void time_game(int n, const int *move, const int *timed, const int *last) {
  int wrong = 0;
  char text[64];
  void *game = judge_new(n);
  for (; move < timed; move += 3) wrong += judge_move(game, move) != 0;
  const long long started = now();
  for (; move < last; move += 3) wrong += judge_move(game, move) != 0;
  const long long taken = now() - started;
  wrong += judge_move(game, last) != last[2];
  judge_free(game);
  snprintf(text, sizeof text, "%lld %d\n", taken, wrong);
  judge_say(text);
}

static void say_answer(double answer) {
  char text[400];
  if (judge_result_kind == 'i' && answer == 0) {
    judge_say("0\n");
    return;
  }
  snprintf(text, sizeof text, judge_result_kind == 'f' ? "%f\n" : "%.0f\n", answer);
  judge_say(judge_result_kind != 'b' ? text : answer != 0 ? "true\n" : "false\n");
}

static void serve(void) {
  static int numbers[HEADER + 3 * MAX_MOVES];
  FILE *requests = fdopen(REQUESTS, "r");
  void *game = NULL;
  char *line = NULL;
  for (size_t size = 0; requests && getline(&line, &size, requests) > 0; judge_say("\006")) {
    int *end = numbers;
    *end = 0;
    for (const char *c = line; *c; c++) {
      if (*c >= '0') *end = *end * 10 + *c - '0';
      else if (++end < numbers + sizeof numbers / sizeof *numbers) *end = 0;
    }
    const int n = numbers[0], untimed = numbers[3], *moves = numbers + HEADER;
    judge_set_loud(numbers[1]);
    if (untimed > 0) {
      time_game(n, moves, moves + 3L * untimed, end - 3);
      continue;
    }
    if (n > 0) {
      game = judge_new(n);
      judge_say("\n");
    }
    for (; moves < end; moves += 3) say_answer(judge_move(game, moves));
    if (numbers[2]) judge_free(game);
    fflush(NULL);
  }
}

int main(void) {
  char text[32] = "\006";
  for (int status = 0;; snprintf(text, sizeof text, "\025e%d\006", status)) {
    fflush(NULL);
    judge_say(text);
    pid_t worker = fork();
    if (worker == 0) {
      serve();
      _exit(0);
    }
    if (worker < 0 || waitpid(worker, &status, 0) < 0) {
      judge_say("\025pcannot start another process\006");
      _exit(1);
    }
  }
}
