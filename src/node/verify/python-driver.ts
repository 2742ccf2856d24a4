/**
 * The Python that replays a projection as `replay` replays EML. It reads the projection and the typed lines
 * as JSON from standard input, so no program is written to a file. The screen goes to standard output, and how the run
 * ended to the last line of standard error.
 */
export const PYTHON_DRIVER = `
import sys
if sys.path[0] == "":
    del sys.path[0]
import _datetime, gc, io, json, os, random, time
from importlib.machinery import ModuleSpec

request = json.loads(sys.stdin.buffer.read())
sources = dict(request["modules"])
folders = {name[:at] for name in sources for at, character in enumerate(name) if character == "."}
typed = iter(request["typed"])
screen = open(1, "w", encoding="utf-8", newline="\\n", closefd=False)
report = sys.stderr
now = 0.0
real_sleep = time.sleep

class Keyboard(io.RawIOBase):
    name = "<stdin>"
    rest = b""

    def readable(self):
        return True

    def readinto(self, buffer):
        if not self.rest and (line := next(typed, None)) is not None:
            screen.write(line + "\\n")
            self.rest = (line + "\\n").encode()
        given, self.rest = self.rest[:len(buffer)], self.rest[len(buffer):]
        buffer[:len(given)] = given
        return len(given)

def confine_to(folder):
    def check(event, args):
        if event != "open" or not isinstance(args[0], str) or sys._getframe(1).f_code.co_filename.startswith("<frozen"):
            return
        if os.path.isabs(args[0]) or os.path.normpath(args[0]).split(os.sep)[0] == "..":
            raise PermissionError(13, "Permission denied", args[0])
    os.chdir(folder)
    sys.addaudithook(check)

class Importer:
    def find_spec(self, name, path, target=None):
        return ModuleSpec(name, self, is_package=name in folders) if name in sources or name in folders else None

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        name = module.__name__
        source = sources.get(name + ".__init__", sources.get(name, ""))
        exec(compile(source, name.replace(".", "/") + ".py", "exec"), module.__dict__)

def sleep(seconds):
    global now
    if not hasattr(seconds, "__float__") or not 0 <= seconds < float("inf"):
        real_sleep(seconds)
    now += float(seconds)

def of_seconds(function):
    return lambda *args: function(now) if args in ((), (None,)) else function(*args)

def of_parts(function, count):
    return lambda *args: function(*args, time.localtime()) if len(args) == count else function(*args)

def follow_clock(kind, name, make):
    # Changed in place, as a subclass would show in a repr. The real method still checks the arguments.
    members = gc.get_referents(kind.__dict__)[0]
    real = members[name]
    def method(cls, *args, **keywords):
        real(cls, *args, **keywords)
        return make(cls, *args, **keywords)
    members[name] = classmethod(method)

def use_virtual_clock():
    os.environ["TZ"] = "UTC"
    if hasattr(time, "tzset"):
        time.tzset()
    for name in ("time", "monotonic", "perf_counter", "process_time"):
        setattr(time, name, lambda: now)
        setattr(time, name + "_ns", lambda: int(now * 1e6 + 0.5) * 1000)
    time.sleep = sleep
    time.gmtime, time.localtime, time.ctime = map(of_seconds, (time.gmtime, time.localtime, time.ctime))
    time.asctime, time.strftime = of_parts(time.asctime, 0), of_parts(time.strftime, 1)
    follow_clock(_datetime.date, "today", lambda cls: cls.fromtimestamp(now))
    follow_clock(_datetime.datetime, "now", lambda cls, tz=None: cls.fromtimestamp(now, tz))
    follow_clock(_datetime.datetime, "utcnow", lambda cls: cls.fromtimestamp(now))
    sys._clear_internal_caches()

def use_fixed_entropy(start):
    real = random.Random.seed
    count = 0
    def seed(self, a=None, version=2):
        nonlocal count
        if a is None:
            count += 1
            a, version = f"entropy {start} {count}", 2
        real(self, a, version)
    seed.__qualname__ = real.__qualname__
    random.Random.seed = seed
    random.seed = random.seed.__self__.seed
    random.seed(start)

def describe(error):
    kind = type(error)
    prefix = "" if kind.__module__ in ("builtins", "__main__") else kind.__module__ + "."
    try:
        message = str(error)
    except BaseException:
        message = "<exception str() failed>"
    return {"type": prefix + kind.__qualname__, "message": message, "traceback": []}

use_fixed_entropy(request["seed"])
use_virtual_clock()
sys.argv = [request["name"], *request["args"]]
sys.stdin = io.TextIOWrapper(io.BufferedReader(Keyboard()), encoding="utf-8", newline="\\n")
sys.stdin.mode = "r"
sys.stdout = screen
sys.stderr = open(os.devnull, "w", errors="backslashreplace")
if "files" in request:
    confine_to(request["files"])
sys.meta_path.insert(0, Importer())
for name in (*sources, *folders):
    sys.modules.pop(name, None)
driver = sys.modules["__main__"]
main = sys.modules["__main__"] = type(sys)("__main__")
# The driver's own frame does not count.
sys.setrecursionlimit(sys.getrecursionlimit() + 1)

ending = None
try:
    exec(compile(request["entry"], request["name"], "exec"), main.__dict__)
except SystemExit as stop:
    status = 0 if stop.code is None else int(stop.code) if isinstance(stop.code, int) else 1
    if status != 0:
        ending = {"exitCode": status}
except BaseException as error:
    ending = {"exception": describe(error)}
screen.flush()
report.write("\\n" + json.dumps(ending))
report.flush()
`;
