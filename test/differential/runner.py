"""Runs many programs in one process. Each line in is a source with its modules, and each line out its outcome, as JSON."""

import contextlib
import gc
import importlib
import io
import json
import pathlib
import signal
import sys
import tempfile

SECONDS_EACH = 20
MAX_BYTES = 2**31


@contextlib.contextmanager
def importable(modules):
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name, source in modules.items():
            path = pathlib.Path(folder, *name.split(".")).with_suffix(".py")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(source)
        sys.path.insert(0, folder)
        importlib.invalidate_caches()
        yield
        sys.path.remove(folder)
    roots = {name.split(".")[0] for name in modules}
    for name in [name for name in sys.modules if name.split(".")[0] in roots]:
        del sys.modules[name]


def outcome_of(source):
    output = io.StringIO()
    ending = None
    try:
        with contextlib.redirect_stdout(output):
            exec(compile(source, "main.py", "exec"), {"__name__": "__main__"})
    except SystemExit as error:
        ending = f"SystemExit: {error.code}" if error.code else None
    except BaseException as error:
        ending = f"{type(error).__name__}: {error}"
    return {"output": output.getvalue(), "exception": ending}


if sys.platform == "linux":
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (MAX_BYTES, MAX_BYTES))

# A generator that a program leaves suspended is closed after it, and what that prints belongs to no outcome.
answers, sys.stdout = sys.stdout, io.StringIO()
sys.unraisablehook = lambda unraisable: None

for line in sys.stdin:
    # The timer ends the process, as a handler could not interrupt a long operation in C. It counts only CPU time.
    if hasattr(signal, "setitimer"):
        signal.setitimer(signal.ITIMER_PROF, SECONDS_EACH)
    main, modules = json.loads(line)
    with importable(modules):
        print(json.dumps(outcome_of(main)), file=answers, flush=True)
    gc.collect()
    gc.freeze()
