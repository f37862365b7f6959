"""Checks a source's syntax, and prints what it imports from outside the standard library."""
import dis, importlib.util, os, site, sys, tokenize

sys.tracebacklimit = 0
# This decodes the file as a run does, which `py_compile` does not do for comments.
text: str = tokenize.open(sys.argv[1]).read()
blocks: list = [compile(text, sys.argv[1], "exec")]
names: set = set()
for block in blocks:
    blocks += [inner for inner in block.co_consts if isinstance(inner, type(block))]
    steps = dis.get_instructions(block)
    names |= {step.argval.split(".")[0] for step in steps if step.opname == "IMPORT_NAME"}

# Under `-IS` only the standard library is found. Then the path is widened to that of a run.
foreign: list = sorted(name for name in names - {"", "__main__"} if not importlib.util.find_spec(name))
if foreign and "sys.path" not in text:
    site.main()
    site.addsitedir(site.getusersitepackages())
    sys.path += os.environ.get("PYTHONPATH", "").split(os.pathsep)
    foreign = list(filter(importlib.util.find_spec, foreign))
sys.stdout.buffer.write(", ".join(foreign).encode())
