"""Plays games on a pasted class. The protocol is described in class/session.rs."""

from __future__ import annotations

import builtins
import posix
import sys
from time import perf_counter_ns

TYPE_CHECKING = False
if TYPE_CHECKING:  # Importing typing would take longer than judging.
    from typing import Any

REQUESTS, ANSWERS, LIFE, ACK, NAK = 4, 3, b"\x02", b"\x06", b"\x15"
MODULE = "solution"
# The site imports these, and everything in them, ahead of a solution.
SITE_MODULES = """collections typing itertools functools heapq bisect math operator copy string
    random re sys json array statistics datetime io time""".split()  # noqa: SIM905
SORTED = ("sortedcontainers", "SortedList", "SortedKeyList", "SortedDict", "SortedSet")
STREAMS: tuple[Any, Any] = (sys.stdout, sys.stderr)
loud = True


class Refusal(BaseException):
    """A notice's letter and its text."""


class InstalledPackages:
    """Looks for them when an import first fails, and not at start-up."""

    @classmethod
    def find_spec(cls, name: str, *where: Any) -> Any:
        sys.meta_path = [finder for finder in sys.meta_path if finder != cls]
        __import__("site").main()
        specs = (finder.find_spec(name, *where) for finder in sys.meta_path)
        return next(filter(None, specs), None)


def undefined_names(source: str, path: str) -> set[str]:
    """The globals that the source reads and never binds."""
    # Not `symtable`, whose own imports take as long as fifty games.
    raw = __import__("_symtable")
    top = raw.symtable(source, path, "exec")
    names: set[str] = set()
    tables = [top]
    while tables:
        table = tables.pop()
        tables += table.children
        scopes = {k: flags >> raw.SCOPE_OFF & raw.SCOPE_MASK for k, flags in table.symbols.items()}
        names.update(k for k in scopes if scopes[k] in (raw.GLOBAL_IMPLICIT, raw.GLOBAL_EXPLICIT))
    names -= {name for name, flags in top.symbols.items() if flags & raw.DEF_BOUND}
    return names - set(vars(builtins))


def site_import(name: str, source: str) -> object:
    """Imports only what is used, and returns None if the site has no such name."""
    if name in SORTED:
        try:
            package = __import__(SORTED[0])
        except ImportError:
            return None
        return getattr(package, name, package)
    if name in ("exit", "quit"):
        return sys.exit
    if name in SITE_MODULES:  # `array` is both a module and a class in it.
        module = __import__(name)
        return module if name + "." in source else getattr(module, name, module)
    owners = (module for module in map(__import__, SITE_MODULES) if hasattr(module, name))
    return getattr(next(owners, None), name, None)


def own_classes(scope: object, seen: dict[type, None]) -> dict[type, None]:
    for value in vars(scope).values():
        if isinstance(value, type) and value.__module__ == MODULE and value not in seen:
            seen[value] = None
            own_classes(value, seen)
    return seen


def find_class(module: object) -> Any:
    classes = own_classes(module, {})
    fitting = [each for each in classes if callable(getattr(each, "move", None))]
    chosen = [each for each in fitting if each.__name__ == "TicTacToe"] or fitting
    usual = getattr(module, "TicTacToe", None)
    if callable(usual) and (usual in fitting or usual not in classes or len(chosen) != 1):
        return usual
    if len(chosen) != 1:
        lines = (" ".join(each.__qualname__ for each in group) for group in (fitting, classes))
        raise Refusal("n" + "\n".join(lines))
    return chosen[0]


def load(source: str, path: str, original: str) -> Any:
    try:
        code = compile(source, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        import traceback

        raise Refusal("c" + "".join(traceback.format_exception_only(type(error), error))) from None
    module = sys.modules[MODULE] = type(sys)(MODULE)
    imports = {name: site_import(name, source) for name in undefined_names(source, path)}
    vars(module).update({k: v for k, v in imports.items() if v is not None}, __file__=original)
    exec(code, vars(module))  # noqa: S102
    return find_class(module)


def mutable(function: Any, target: Any) -> Any:
    """Skips a call that would only format something for the judge, while that is not listening."""

    def call(*values: Any, **options: Any) -> None:
        if loud or (target(values, options) or sys.stdout) not in STREAMS:
            function(*values, **options)

    return call


def set_loud(is_loud: bool) -> None:
    global loud
    loud = is_loud
    for stream in STREAMS:
        stream.reconfigure(line_buffering=loud)
        # `len` returns what `write` would, and does nothing else.
        if loud and vars(stream).get("write") is len:
            del stream.write
        elif not loud:
            vars(stream).setdefault("write", len)


def show(value: object) -> bytes:
    if hasattr(type(value), "__index__") and "bool" not in type(value).__name__:
        return b"%d\n" % value  # type: ignore[str-format]
    text = " ".join(repr(value).split())
    if not text or text.isdigit():
        text = f"{type(value).__name__}({text})"
    return text.encode("unicode_escape") + b"\n"


def time_game(move: Any, moves: list[Any], untimed: int) -> bytes:
    timed = moves[untimed:-1]
    wrong = sum(move(*each) != 0 for each in moves[:untimed])
    started = perf_counter_ns()
    for row, col, player in timed:
        if move(row, col, player):
            wrong += 1
    taken = perf_counter_ns() - started
    return b"%d %d\n" % (taken, wrong + (move(*moves[-1]) != moves[-1][2]))


def notice(error: BaseException) -> bytes:
    text = str(error) if isinstance(error, Refusal) else describe(error)
    return NAK + text.encode(errors="replace").translate(None, ACK + NAK)


def describe(error: BaseException) -> str:
    is_lookup = isinstance(error, (NameError, ImportError))
    if is_lookup and any(f"'{n}'" in str(error) and not site_import(n, "") for n in SORTED):
        command = f"{sys.executable} -m pip install sortedcontainers"
        return f"pthe solution uses sortedcontainers, which the site supplies; run `{command}`"
    import traceback

    # By hand, since the library's own layout parses the source again for every frame.
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename != __file__]
    lines = [f'  File "{f.filename}", line {f.lineno}, in {f.name}\n    {f.line}\n' for f in frames]
    ending = traceback.format_exception_only(type(error), error)
    letter = "m" if isinstance(error, MemoryError) else "t"
    return letter + "Traceback (most recent call last):\n" + "".join(lines[-20:] + ending)


def serve(solution: Any, requests: Any) -> None:
    write = posix.write
    game: Any = None
    write(ANSWERS, ACK)
    for request in requests:
        n, is_loud, end, untimed, *numbers = map(int, request.split())
        values = iter(numbers)
        moves, reply = zip(values, values, values), b""
        try:
            if is_loud != loud:
                set_loud(is_loud == 1)
            if untimed:
                reply = time_game(solution(n).move, list(moves), untimed)
            elif n:
                game = solution(n)
                write(ANSWERS, b"\n")
            for row, col, player in moves:
                result = game.move(row, col, player)
                write(ANSWERS, b"%d\n" % result if type(result) is int else show(result))
        except BaseException as error:  # noqa: BLE001
            reply, end = notice(error), 1
        if end:
            game = None
        for stream in STREAMS:
            stream.flush()
        write(ANSWERS, reply + ACK)


def main() -> None:
    path, original = sys.argv[1:]
    del sys.argv[1:]
    # The solution's own modules come after the standard library, as the site's imports do.
    sys.path.append(original.rpartition("/")[0])
    sys.meta_path.append(InstalledPackages)
    for stream in STREAMS:
        stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    builtins.print = mutable(print, lambda _, options: options.get("file"))
    with open(path, encoding="utf-8") as file, open(REQUESTS, "rb") as requests:
        source = file.read()
        if "pprint" in source:
            printer = __import__("pprint").PrettyPrinter
            printer.pprint = mutable(printer.pprint, lambda values, _: values[0]._stream)
        posix.write(ANSWERS, LIFE)
        try:
            solution = load(source, path, original)
        except BaseException as error:  # noqa: BLE001
            posix.write(ANSWERS, notice(error) + ACK)
        else:
            serve(solution, requests)


if __name__ == "__main__":
    main()
