"""Plays games on a pasted TicTacToe class. The protocol is described in session.rs."""

from __future__ import annotations

import builtins
import os
import sys

REQUESTS, ANSWERS, ACK = 4, 3, b"\x06"
MODULE = "solution"
# Judge sites import these, and everything in them, ahead of a solution.
SITE_MODULES = (
    "collections",
    "typing",
    "itertools",
    "functools",
    "heapq",
    "bisect",
    "math",
    "operator",
    "copy",
    "string",
    "random",
    "re",
    "sys",
    "json",
)


def undefined_names(source: str, path: str) -> set[str]:
    """The globals that the source reads and never binds."""
    import symtable

    top = symtable.symtable(source, path, "exec")
    names: set[str] = set()
    tables = [top]
    while tables:
        table = tables.pop()
        tables += table.get_children()
        names.update(s.get_name() for s in table.get_symbols() if s.is_global())
    names -= {s.get_name() for s in top.get_symbols() if s.is_local()}
    return names - set(vars(builtins))


def site_imports(names: set[str]) -> dict[str, object]:
    """Imports only what is used: importing it all would take longer than judging."""
    found: dict[str, object] = {n: __import__(n) for n in names if n in SITE_MODULES}
    for name in names - set(found):
        for module in map(__import__, SITE_MODULES):
            if hasattr(module, name):
                found[name] = getattr(module, name)
                break
    return found


def refuse(message: str) -> None:
    os.write(ANSWERS, message.encode(errors="replace"))
    sys.exit(1)


def load(path: str) -> type:
    with open(path, encoding="utf-8") as file:
        source = file.read()
    try:
        code = compile(source, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        import traceback

        refuse("".join(traceback.format_exception_only(type(error), error)))
    module = sys.modules[MODULE] = type(sys)(MODULE)
    vars(module).update(site_imports(undefined_names(source, path)), __file__=path)
    exec(code, vars(module))  # noqa: S102
    if not callable(getattr(module, "TicTacToe", None)):
        refuse("looked for a top-level class TicTacToe with move(row, col, player)")
    solution: type = module.TicTacToe
    return solution


def show(value: object) -> bytes:
    if hasattr(type(value), "__index__") and "bool" not in type(value).__name__:
        return b"%d\n" % value  # type: ignore[str-format]
    text = " ".join(repr(value).split())
    if not text or text.isdigit():
        text = f"{type(value).__name__}({text})"
    return text.encode("unicode_escape") + b"\n"


def serve(path: str) -> None:
    solution = load(path)
    loud_print, write = builtins.print, os.write
    write(ANSWERS, ACK)
    with open(REQUESTS, "rb") as requests:
        for request in requests:
            action, loud, _, *numbers = map(int, request.split())
            builtins.print = loud_print if loud else lambda *_, **__: None
            if action > 0:
                game = solution(action)
            elif action < 0:
                del game
            values = iter(numbers)
            for row, col, player in zip(values, values, values):
                result = game.move(row, col, player)
                write(ANSWERS, b"%d\n" % result if type(result) is int else show(result))
            sys.stdout.flush()
            sys.stderr.flush()
            write(ANSWERS, ACK)


def main() -> None:
    path, sys.path[0] = sys.argv[1:]
    del sys.argv[1:]
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(  # type: ignore[union-attr]
            encoding="utf-8", errors="replace", line_buffering=True
        )
    try:
        serve(path)
    except Exception as error:  # noqa: BLE001
        import traceback

        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename == __file__:
            frames = frames.tb_next
        sys.stdout.flush()
        sys.stderr.write("".join(traceback.format_exception(type(error), error, frames)))
        sys.exit(1)


if __name__ == "__main__":
    main()
