/* Plays games on a pasted solution, in C or in C++: it compiles as either, apart from the
 * solution and its macros. The protocol is described in class/protocol.rs.
 *
 * A worker plays the games, and is forked again after each crash, since starting a sanitized
 * program costs ten times as much. A crash is reported as addresses, for the judge to look up. */

#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#endif
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <unwind.h>
#ifdef TTT_JUDGE_SANITIZED
#include <sanitizer/asan_interface.h>
#endif

#include "driver.h"

enum { REQUESTS = 4, ANSWERS = 3, HEADER = 3, MAX_MOVES = 10000, MAX_FRAMES = 24 };

/* The C library's own function, even if the solution has one of the same name, such as `fork`. */
#define LIBC(name) (__extension__(__typeof__(&(name))) dlsym(RTLD_NEXT, #name))

int ttt_judge_is_muted;
static FILE *real_stderr;
/* Looked up ahead, since a signal's handler calls it. */
static __typeof__(&write) libc_write;

void ttt_judge_say(const char *text) {
  for (size_t left = strlen(text); left > 0;) {
    ssize_t written = libc_write(ANSWERS, text, left);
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
  if (address >> 31 == 0) ttt_judge_say(text);
  return ++*(int *)count < MAX_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void say_stack(void) {
  int count = 0;
  _Unwind_Backtrace(say_frame, &count);
}

/* It reports the signal and does not die of it. That could take seconds, where the system pipes
 * each core dump to a program whatever the limit on their size. */
static void on_signal(int number) {
  char text[32];
  snprintf(text, sizeof text, "\025signal\n%d\025threw\n", number);
  ttt_judge_say(text);
  say_stack();
  _exit(1);
}

#ifdef TTT_JUDGE_SANITIZED
/* Takes the place of the sanitizer's own report, which takes a tenth of a second to write. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
__attribute__((visibility("default"))) void __asan_on_error(void) {
  const char *cause = __asan_get_report_description();
  int is_size = strstr(cause, "allocation-size") || strstr(cause, "out-of-memory");
  char text[64];
  ttt_judge_say(is_size ? "\025out-of-memory\nAddressSanitizer: " : "\025sanitizer\nAddressSanitizer: ");
  ttt_judge_say(cause);
  snprintf(text, sizeof text, ", on a %s of %zu bytes",
           __asan_get_report_access_type() ? "write" : "read", __asan_get_report_access_size());
  if (__asan_get_report_access_size() > 0) ttt_judge_say(text);
  say_stack();
  _exit(1);
}
#endif

static void catch_signals(void) {
  static char spare_stack[1 << 17];
  static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
  static stack_t stack;
  static struct sigaction action;
  stack.ss_sp = spare_stack;
  stack.ss_size = sizeof spare_stack;
  LIBC(sigaltstack)(&stack, NULL);
  action.sa_handler = on_signal;
  action.sa_flags = (int)(SA_ONSTACK | SA_RESETHAND);
  for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++) {
    LIBC(sigaction)(fatal[i], &action, NULL);
  }
}

/* printf gives up on a read-only stream before it formats anything, but std::print throws. */
#ifdef TTT_JUDGE_STD_PRINT
#define MUTED_MODE "w"
#else
#define MUTED_MODE "r"
#endif

static void mute(void) {
#if defined(__GLIBC__) || defined(__APPLE__)
  FILE *out = fopen("/dev/null", MUTED_MODE);
  FILE *err = fopen("/dev/null", MUTED_MODE);
  if (out) stdout = out;
  if (err) stderr = err;
#endif
}

void ttt_judge_unmute_stderr(void) {
#if defined(__GLIBC__) || defined(__APPLE__)
  stderr = real_stderr;
#endif
}

void ttt_judge_start(void) {
  char mode[2];
  libc_write = LIBC(write);
  catch_signals();
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
  ttt_judge_say("\006");
  if (LIBC(read)(REQUESTS, mode, sizeof mode) != sizeof mode) _exit(1);
  ttt_judge_is_muted = mode[0] == '1';
  real_stderr = stderr;
  if (ttt_judge_is_muted) mute();
}

static long long now(void) {
  struct timespec time;
#ifdef CLOCK_UPTIME_RAW
  /* On macOS, CLOCK_MONOTONIC ticks in whole microseconds. */
  clock_gettime(CLOCK_UPTIME_RAW, &time);
#else
  clock_gettime(CLOCK_MONOTONIC, &time);
#endif
  return time.tv_sec * 1000000000LL + time.tv_nsec;
}

static void say_answer(double answer) {
  char text[400];
  if (ttt_judge_result_kind == 'b') {
    ttt_judge_say(answer != 0 ? "true\n" : "false\n");
  } else if (ttt_judge_result_kind == 'i' && answer == 0) {
    ttt_judge_say("0\n"); /* Nearly every answer, and far quicker than formatting. */
  } else {
    snprintf(text, sizeof text, ttt_judge_result_kind == 'f' ? "%f\n" : "%.0f\n", answer);
    ttt_judge_say(text);
  }
}

static void time_game(void *game, const int *moves, long count, long from, long to) {
  static double answers[MAX_MOVES];
  static char text[8 * MAX_MOVES];
  long index = 0;
  for (; index < from; index++) answers[index] = ttt_judge_move(game, moves + 3 * index);
  const long long started = now();
  for (; index < to; index++) answers[index] = ttt_judge_move(game, moves + 3 * index);
  const long long taken = now() - started;
  for (; index < count; index++) answers[index] = ttt_judge_move(game, moves + 3 * index);

  char *end = text;
  for (index = 0; index < count; index++) {
    const double answer = answers[index];
    *end++ = (char)(answer == 0 ? '0' : answer == 1 ? '1' : answer == 2 ? '2' : '?');
    *end++ = '\n';
  }
  snprintf(end, 64, "\025nanoseconds\n%lld", taken);
  ttt_judge_say(text);
}

/* Returns how many numbers the line holds. */
static long read_numbers(const char *line, int *numbers, long room) {
  long count = 0;
  for (; *line && count < room; line++) {
    int number = 0;
    for (; *line >= '0'; line++) number = number * 10 + *line - '0';
    numbers[count++] = number;
  }
  return count;
}

static void serve(void) {
  static int numbers[HEADER + 3 * MAX_MOVES];
  FILE *requests = fdopen(REQUESTS, "r");
  char *line = NULL;
  size_t size = 0;
  while (requests && getline(&line, &size, requests) > 0) {
    const long count = (read_numbers(line, numbers, HEADER + 3 * MAX_MOVES) - HEADER) / 3;
    const int n = numbers[0], from = numbers[1], to = numbers[2], *moves = numbers + HEADER;
    void *game = ttt_judge_new(n);
    ttt_judge_say("\n");
    if (to > 0) {
      time_game(game, moves, count, from, to);
    } else {
      for (long index = 0; index < count; index++) say_answer(ttt_judge_move(game, moves + 3 * index));
    }
    ttt_judge_free(game);
    fflush(NULL);
    ttt_judge_say("\006");
  }
}

int main(void) {
  char reply[32] = "\006";
  for (;;) {
    int status = 0;
    fflush(NULL);
    ttt_judge_say(reply);
    const pid_t worker = LIBC(fork)();
    if (worker == 0) {
      serve();
      _exit(0);
    }
    if (worker < 0 || LIBC(waitpid)(worker, &status, 0) < 0) {
      ttt_judge_say("\025cannot-run\ncannot start another process\006");
      _exit(1);
    }
    snprintf(reply, sizeof reply, "\025restarted\n%d\006", status);
  }
}
