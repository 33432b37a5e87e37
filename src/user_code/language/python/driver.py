"""Plays games on a pasted class. The protocol is described in class/protocol.rs."""

from __future__ import annotations

import builtins
import posix
import sys
from time import perf_counter_ns

TYPE_CHECKING = False
if TYPE_CHECKING:  # Importing typing would take longer than judging.
    from typing import Any

REQUESTS, ANSWERS, ACK, NAK = 4, 3, b"\x06", b"\x15"
# Every row and column of a timed game. Looking one up takes half as long as parsing it.
NUMBERS = {b"%d" % number: number for number in range(400)}
# What the solution's module is called, if the name of its file is taken.
SPARE_NAME = "ttt_judge_solution"
# The site imports these, and everything in them, ahead of a solution.
SITE_MODULES = """collections typing itertools functools heapq bisect math operator copy string
    random re sys json array statistics datetime io time""".split()  # noqa: SIM905
SORTED = ("sortedcontainers", "SortedList", "SortedKeyList", "SortedDict", "SortedSet")
STREAMS: tuple[Any, Any] = (sys.stdout, sys.stderr)
# As in `inspect`, which is slow to import.
CO_VARARGS = 4
PYTHON_2 = ("xrange", "raw_input", "unichr", "basestring", "iteritems", "itervalues", "has_key")


class Refusal(BaseException):
    """A notice's name, a line break and its text."""


class InstalledPackages:
    """Looks for them when an import first fails, and not at start-up."""

    @classmethod
    def find_spec(cls, name: str, *where: Any) -> Any:
        sys.meta_path = [finder for finder in sys.meta_path if finder != cls]
        __import__("site").main()
        specs = (finder.find_spec(name, *where) for finder in sys.meta_path)
        return next(filter(None, specs), None)


def distrust_cached_helpers() -> None:
    """A cache goes by size and by whole seconds, so after a quick edit it may hold the old code."""
    loader: Any = sys.modules["_frozen_importlib_external"].SourceFileLoader
    real_path_stats, standard_library = loader.path_stats, tuple(sys.path)

    def path_stats(self: Any, path: str) -> Any:
        if not path.startswith(standard_library) and "-packages/" not in path:
            raise OSError("without a file's time, its source is compiled")
        return real_path_stats(self, path)

    loader.path_stats = path_stats


def undefined_names(source: str, path: str) -> set[str]:
    """The globals that the source reads and may never bind."""
    try:
        # Not `symtable`, whose own imports take as long as fifty games.
        raw = __import__("_symtable")
    except ImportError:
        # PyPy has neither. A name too many costs only the time to look it up.
        return set(__import__("re").findall(r"[A-Za-z]\w*", source)) - set(vars(builtins))
    top = raw.symtable(source, path, "exec")
    names: set[str] = set()
    tables = [top]
    while tables:
        table = tables.pop()
        tables += table.children
        scopes = {k: flags >> raw.SCOPE_OFF & raw.SCOPE_MASK for k, flags in table.symbols.items()}
        names.update(k for k in scopes if scopes[k] in (raw.GLOBAL_IMPLICIT, raw.GLOBAL_EXPLICIT))
    bound = {name for name, flags in top.symbols.items() if flags & raw.DEF_BOUND}
    imported = {name for name in bound if top.symbols[name] & raw.DEF_IMPORT}
    names |= {name for name in imported if top.symbols[name] & raw.USE}
    if imported & names:
        bound -= imported - always_imported(source, path)
    return names - bound - set(vars(builtins))


def always_imported(source: str, path: str) -> set[str]:
    """An import under an `if`, such as that of a demo, may never be run."""
    raw = __import__("_ast")
    tree: Any = compile(source, path, "exec", raw.PyCF_ONLY_AST)
    imports = (each for each in tree.body if isinstance(each, (raw.Import, raw.ImportFrom)))
    return {(it.asname or it.name).split(".")[0] for each in imports for it in each.names}


def is_used_as_module(module: Any, source: str) -> bool:
    import ast

    return any(
        isinstance(node, ast.Attribute)
        and getattr(node.value, "id", None) == module.__name__
        and hasattr(module, node.attr)
        for node in ast.walk(ast.parse(source))
    )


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
    if name in SITE_MODULES:
        module = __import__(name)
        # `array`, `copy` and a few more name both a module and something in it.
        if hasattr(module, name) and not is_used_as_module(module, source):
            return getattr(module, name)
        return module
    owners = (module for module in map(__import__, SITE_MODULES) if hasattr(module, name))
    return getattr(next(owners, None), name, None)


def own_classes(scope: object, module: str, seen: dict[type, None]) -> dict[type, None]:
    for value in vars(scope).values():
        if isinstance(value, type) and value.__module__ == module and value not in seen:
            seen[value] = None
            own_classes(value, module, seen)
    return seen


def find_class(module: Any, name: str) -> Any:
    """Only what the solution's own file defines is judged, never what it imports."""
    classes = own_classes(module, name, {})
    fitting = [each for each in classes if callable(getattr(each, "move", None))]
    chosen = [each for each in fitting if each.__name__ == "TicTacToe"] or fitting
    usual = getattr(module, "TicTacToe", None)
    if usual in fitting:
        return usual
    # A factory, a decorated class, or one whose constructor sets `move`.
    is_own = callable(usual) and getattr(usual, "__module__", name) in (name, "functools")
    if is_own and (usual not in classes or len(chosen) != 1):
        return usual
    if len(chosen) == 1:
        return chosen[0]
    lines = (" ".join(each.__qualname__ for each in group) for group in (fitting, classes))
    raise Refusal("classes\n" + "\n".join(lines))


class Collector:
    """Stands in for standard error while the compiler may warn."""

    text = ""

    def write(self, text: str) -> None:
        self.text += text


def compile_source(source: str, path: str) -> Any:
    warnings: Any = Collector()
    sys.stderr = warnings
    try:
        code = compile(source, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        import traceback

        diagnostics = "".join(traceback.format_exception_only(type(error), error))
        raise Refusal("compile-error\n" + diagnostics) from None
    finally:
        sys.stderr = STREAMS[1]
    if warnings.text:
        posix.write(ANSWERS, notice("warnings\n" + warnings.text))
    return code


def module_name(original: str) -> str:
    """That of its file, as a helper would import it, unless the standard library has that name."""
    stem = original.rpartition("/")[2].rpartition(".")[0]
    is_taken = stem in (*getattr(sys, "stdlib_module_names", ()), *SITE_MODULES, *sys.modules)
    return stem if stem.isidentifier() and not is_taken else SPARE_NAME


def load(path: str, original: str, name: str) -> Any:
    with open(path, encoding="utf-8") as file:
        source = file.read()
    code = compile_source(source, path)
    module = sys.modules[name] = type(sys)(name)
    imports = {each: site_import(each, source) for each in undefined_names(source, path)}
    vars(module).update({k: v for k, v in imports.items() if v is not None}, __file__=original)
    exec(code, vars(module))  # noqa: S102
    return find_class(module, name)


def mute() -> None:
    """Makes the usual ways of printing return at once, unless they print somewhere else."""
    import logging
    import pprint

    real_print, real_pprint = print, pprint.PrettyPrinter.pprint
    real_emit = logging.StreamHandler.emit

    def muted_print(*values: Any, **options: Any) -> None:
        if (options.get("file") or sys.stdout) not in STREAMS:
            real_print(*values, **options)

    def muted_pprint(printer: Any, value: object) -> None:
        if printer._stream not in STREAMS:
            real_pprint(printer, value)

    def muted_emit(handler: Any, record: logging.LogRecord) -> None:
        if handler.stream not in STREAMS:
            real_emit(handler, record)

    vars(builtins)["print"] = muted_print
    logging.StreamHandler.emit = muted_emit  # type: ignore[assignment]
    pprint.PrettyPrinter.pprint = muted_pprint  # type: ignore[assignment]
    for stream in STREAMS:
        # `len` returns what `write` would, and does nothing else.
        stream.write = len


def flush_prints() -> None:
    for stream in (sys.stdout, sys.stderr, *STREAMS):
        try:
            stream.flush()
        except Exception:  # noqa: BLE001, S110
            pass  # The solution may close its streams, or put anything in their place.


def show(value: object) -> bytes:
    if hasattr(type(value), "__index__") and "bool" not in type(value).__name__:
        return b"%d\n" % value  # type: ignore[str-format]
    text = " ".join(repr(value).split())
    if not text or text.isdigit():
        text = f"{type(value).__name__}({text})"
    return text.encode("unicode_escape") + b"\n"


def time_game(move: Any, moves: list[Any], start: int, stop: int) -> bytes:
    timed = moves[start:stop]
    results = [move(row, col, player) for row, col, player in moves[:start]]
    started = perf_counter_ns()
    for row, col, player in timed:
        results.append(move(row, col, player))
    taken = perf_counter_ns() - started
    results += [move(row, col, player) for row, col, player in moves[stop:]]
    answers = (b"%d\n" % each if type(each) is int else show(each) for each in results)
    return b"".join(answers) + notice(f"nanoseconds\n{taken}")


def notice(text: str) -> bytes:
    return NAK + text.encode(errors="replace").translate(None, ACK + NAK)


def advice(error: BaseException) -> str:
    if type(error).__name__ == "BdbQuit":
        return "A debugger cannot stop inside the judge, whose `debug` writes a file for one.\n"
    if isinstance(error, (ImportError, AttributeError)):
        for name in getattr(sys, "stdlib_module_names", ()):
            if f"'{name}'" in str(error) and posix.access(f"{name}.py", posix.F_OK):
                return f"`{name}` is the standard module here, as on the site, and not {name}.py.\n"
    if isinstance(error, (NameError, AttributeError)):
        for name in PYTHON_2:
            if f"'{name}'" in str(error):
                return f"`{name}` is Python 2, and the judge runs Python 3.\n"
    return ""


def refused_call(function: Any, parameters: tuple[str, ...]) -> tuple[list[Any], str]:
    """A call that does not fit is refused before it has a frame. This gives one, and any advice."""
    import traceback

    code = getattr(function, "__code__", None)
    if code is None:
        return [], ""
    frame = traceback.FrameSummary(code.co_filename, code.co_firstlineno, code.co_name)
    if code.co_argcount >= len(parameters) or code.co_flags & CO_VARARGS:
        return [frame], ""
    usual = ", ".join(parameters)
    return [frame], f"`{code.co_name}` takes too few parameters; the usual ones are `{usual}`.\n"


def describe(error: BaseException, call: tuple[Any, tuple[str, ...]] = (None, ())) -> bytes:
    """`call` is the method that was being called, and the parameters that it should have."""
    if isinstance(error, Refusal):
        return notice(str(error))
    is_lookup = isinstance(error, (NameError, ImportError))
    if is_lookup and any(f"'{n}'" in str(error) and not site_import(n, "") for n in SORTED):
        command = f"{sys.executable} -m pip install sortedcontainers"
        cause = "the solution uses sortedcontainers, which the site supplies"
        return notice(f"cannot-run\n{cause}; run `{command}`")
    import traceback

    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename != __file__ and not frame.filename.endswith("/bdb.py")
    ]
    hint = advice(error)
    if not frames and isinstance(error, TypeError):
        frames, hint = refused_call(*call)
    # By hand, since the library's own layout parses the source again for every frame.
    lines = [f'  File "{f.filename}", line {f.lineno}, in {f.name}\n    {f.line}\n' for f in frames]
    heading = "Traceback (most recent call last):\n" if lines else ""
    text = "".join(lines[-20:] + traceback.format_exception_only(type(error), error))
    name = "out-of-memory" if isinstance(error, MemoryError) else "threw"
    return notice(f"{name}\n{heading}{text}{hint}")


def refuse_debugger(*_: object, **__: object) -> None:
    raise __import__("bdb").BdbQuit("breakpoint() was called")


def serve(solution: Any, request: bytes) -> bytes:
    """Plays one game, and returns what is left to say of it."""
    write = posix.write
    words = request.split()
    n, start, stop = map(int, words[:3])
    numbers = map(NUMBERS.__getitem__, words[3:])
    moves = zip(numbers, numbers, numbers)
    game = None
    try:
        game = solution(n)
        write(ANSWERS, b"\n")
        if stop:
            return time_game(game.move, list(moves), start, stop)
        for row, col, player in moves:
            result = game.move(row, col, player)
            write(ANSWERS, b"0\n" if type(result) is int and not result else show(result))
    except BaseException as error:  # noqa: BLE001
        if game is None:
            return describe(error, (getattr(solution, "__init__", None), ("self", "n")))
        move = getattr(type(game), "move", None)
        return describe(error, (move, ("self", "row", "col", "player")))
    return b""


def reply(text: bytes) -> None:
    flush_prints()
    posix.write(ANSWERS, text + ACK)


def main() -> None:
    path, original = sys.argv[1:]
    del sys.argv[1:]
    if not sys.flags.isolated and not getattr(sys.flags, "safe_path", False):
        del sys.path[0]  # This file's folder, where an import of the user's might find it.
    name = module_name(original)
    distrust_cached_helpers()
    # The solution's own modules come after the standard library, as the site's imports do.
    sys.path.append(original.rpartition("/")[0])
    sys.meta_path.append(InstalledPackages)
    sys.breakpointhook = refuse_debugger
    for stream in STREAMS:
        stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
    with open(REQUESTS, "rb") as requests:
        reply(b"")
        if requests.readline() == b"1\n":
            mute()
        try:
            solution = load(path, original, name)
        except BaseException as error:  # noqa: BLE001
            return reply(describe(error))
        is_usual = getattr(sys.modules.get(name), "TicTacToe", None) is solution
        reply(notice("class\n" + ("TicTacToe" if is_usual else solution.__qualname__)))
        for request in requests:
            reply(serve(solution, request))


if __name__ == "__main__":
    main()
