"""Runs many programs in one process. Each line in is a source, and each line out its outcome, both as JSON."""

import contextlib
import io
import json
import signal
import sys

SECONDS_EACH = 20
MAX_BYTES = 2**31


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

for line in sys.stdin:
    # The alarm ends the process, as a handler could not interrupt a long operation in C.
    if hasattr(signal, "alarm"):
        signal.alarm(SECONDS_EACH)
    print(json.dumps(outcome_of(json.loads(line))), flush=True)
