/**
 * Python that a projection may need before the program. Each piece keeps its imports inside a function, so it
 * adds no name that the program could meet, and takes builtins from `builtins`, which the program cannot rebind.
 */

export const TEMPORAL_LOOP = '_eml_temporal_loop';

/** The clock is read as attributes of `time`, so that a replay can replace it. All modules share the first copy. */
export const TEMPORAL_PREAMBLE = `def _eml_temporal():
    import functools, sys, time
    from builtins import Exception, StopIteration, callable, min
    loops = []

    class TemporalTimeout(Exception):
        __qualname__ = "TemporalTimeout"

    def temporal_loop(max_wait=3600, check_interval=60, timeout_action="raise"):
        def decorate(function):
            @functools.wraps(function)
            async def loop(*args, **keywords):
                loops.append((time.monotonic() + max_wait, check_interval))
                try:
                    return await function(*args, **keywords)
                except TemporalTimeout:
                    if timeout_action != "return":
                        raise
                finally:
                    loops.pop()
            return loop
        return decorate

    async def temporal_wait(condition, name="condition"):
        deadline, interval = loops[-1] if loops else (time.monotonic() + 3600, 60)
        while not (condition() if callable(condition) else condition):
            remaining = deadline - time.monotonic()
            if remaining <= 0:
                raise TemporalTimeout(name)
            time.sleep(min(interval if interval > 0 else 0.05, remaining))
        return True

    def run_temporal(function, *args):
        async def finish(awaitable):
            return await awaitable
        coroutine = finish(function(*args))
        try:
            coroutine.send(None)
        except StopIteration as stop:
            return stop.value

    return sys.__dict__.setdefault("_eml_temporal", (temporal_loop, temporal_wait, run_temporal, TemporalTimeout))
${TEMPORAL_LOOP}, temporal_wait, run_temporal, TemporalTimeout = _eml_temporal()`;

export const IMPORT_SUPPLIED = '_eml_import';

/** Imports a module that an extension supplies as source text. */
export const IMPORT_PREAMBLE = `def ${IMPORT_SUPPLIED}(name, source):
    import builtins, sys
    key = "_eml_extension." + name
    if key not in sys.modules:
        sys.modules[key] = builtins.type(sys)(name)
        builtins.exec(source, sys.modules[key].__dict__)
    return sys.modules[key]`;
