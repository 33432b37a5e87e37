"""Prints a solution with the site's imports spelt out and its own main switched off, for `debug`.

The imports join a line that is there, so that no line's number changes. Where none comes early
enough, they take a new first line.
"""

from __future__ import annotations

import ast
import re
import sys

import driver

IS_MAIN = r"""__name__\s*==\s*["']__main__["']|["']__main__["']\s*==\s*__name__"""
SIMPLE_STATEMENTS = (ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign, ast.Expr)


def import_of(name: str, source: str) -> str | None:
    value = driver.site_import(name, source)
    if value is None:
        return None
    if name in ("exit", "quit"):
        return f"from sys import exit as {name}"
    if isinstance(value, type(sys)) and value.__name__ == name:
        return f"import {name}"
    owners = driver.SORTED[:1] if name in driver.SORTED else driver.SITE_MODULES
    owner = next(each for each in owners if getattr(__import__(each), name, None) is value)
    return f"from {owner} import {name}"


def is_used_while_loading(node: ast.AST, names: set[str]) -> bool:
    """Of a function, only the signature runs before it is called."""
    if isinstance(node, ast.Name):
        return node.id in names
    later = node.body if isinstance(node, ast.FunctionDef) else []
    children = (child for child in ast.iter_child_nodes(node) if child not in later)
    return any(is_used_while_loading(child, names) for child in children)


def add_imports(lines: list[str], imports: str, names: set[str]) -> None:
    statements = ast.parse("\n".join(lines)).body
    futures = [each for each in statements if getattr(each, "module", None) == "__future__"]
    if futures:
        index = (futures[-1].end_lineno or futures[-1].lineno) - 1
        lines[index] = f"{lines[index].split('#')[0].rstrip()}; {imports}"
        return
    if lines[0].strip()[:1] in ("", "#"):
        lines[0] = f"{imports}  {lines[0]}".rstrip()
        return
    for statement in statements:
        if isinstance(statement, SIMPLE_STATEMENTS):
            lines[statement.lineno - 1] = f"{imports}; {lines[statement.lineno - 1]}"
            return
        is_switched_off = lines[statement.lineno - 1].startswith("if False")
        is_definition = isinstance(statement, (ast.ClassDef, ast.FunctionDef))
        if not is_switched_off and (not is_definition or is_used_while_loading(statement, names)):
            lines.insert(0, imports)
            return
    lines += ["", imports]


def main() -> None:
    sys.meta_path.append(driver.InstalledPackages)
    with open(sys.argv[1], encoding="utf-8") as file:
        source = re.sub(IS_MAIN, "False", file.read())
    names = sorted(driver.undefined_names(source, sys.argv[1]))
    imports = {name: line for name in names for line in [import_of(name, source)] if line}
    lines = source.rstrip("\n").split("\n")
    first_line = lines[0]
    if imports:
        add_imports(lines, "; ".join(imports.values()), set(imports))
    has_moved = len(lines) > 1 and lines[1] == first_line and lines[0] != first_line
    text = "\n".join(["moved" if has_moved else "kept", *lines])
    sys.stdout.buffer.write(text.encode())


if __name__ == "__main__":
    main()
