"""Looks at a Python source without running it: check.py SOURCE [--imports]

The verdict and the advice are separate calls, so that no fault in the advice can fail a source.
Both are made under `-IS`, where only the standard library can be imported.
"""

import ast
import importlib.util
import os
import site
import sys
import traceback


def check_syntax(path: str) -> None:
    """The verdict: exits with a complaint unless the source compiles."""
    try:
        compile(read(path), path, "exec")
    except Exception as error:  # noqa: BLE001 - a bad encoding or deep nesting is no SyntaxError
        complaint = "".join(traceback.format_exception_only(type(error), error))
        # Syntax that is too new for this Python looks like a slip.
        version = sys.version.split()[0]
        sys.exit(complaint.rstrip() + " (refused by Python " + version + ")")


def print_foreign_imports(path: str) -> None:
    """The advice: the imported modules that this machine has outside the standard library."""
    nodes = list(ast.walk(ast.parse(read(path))))
    names = {name.split(".")[0] for node in nodes for name in imported_by(node)}
    foreign = [name for name in sorted(names) if not can_import(name)]
    # A source that changes its own path may find a module where we cannot look.
    if foreign and not any(is_sys_path(node) for node in nodes):
        add_installed_packages()
        foreign = [name for name in foreign if can_import(name)]
    sys.stdout.buffer.write(", ".join(foreign).encode())


def read(path: str) -> bytes:
    """Bytes, so that Python itself follows a `coding` line."""
    with open(path, "rb") as source:
        return source.read()


def imported_by(node: ast.AST) -> "list[str]":
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom) and node.module and node.level == 0:
        return [node.module]
    return []


def is_sys_path(node: ast.AST) -> bool:
    if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
        return (node.value.id, node.attr) == ("sys", "path")
    return False


def can_import(name: str) -> bool:
    # `find_spec` raises for a loaded module that has no `__spec__`, such as PyPy's `array`.
    return name in sys.modules or importlib.util.find_spec(name) is not None


def add_installed_packages() -> None:
    """Widens the path to that of a run."""
    site.main()
    site.addsitedir(site.getusersitepackages())
    sys.path += os.environ.get("PYTHONPATH", "").split(os.pathsep)


if sys.argv[2:] == ["--imports"]:
    print_foreign_imports(sys.argv[1])
else:
    check_syntax(sys.argv[1])
