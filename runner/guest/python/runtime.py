"""Runs a program with the real redis-py, whose sockets lead to the host. See host.ts."""

import ast
import builtins
import errno
import functools
import gc
import json
import random
import re
import sys
import time
import uuid

import redis

FILE = "program.py"


class Stopped(BaseException):
    """Unwinds a program that has to wait. It will be run again from its start."""


class Run:
    current = None

    def __init__(self, host, is_race):
        self.is_race = is_race
        self.is_over = False
        self.open, self.send, self.receive = host.open, host.send, host.receive
        self.is_quiet = host.isQuiet
        self.sleep, self.close, self.print = host.sleep, host.close, host.print

    def stop(self):
        self.is_over = True
        raise Stopped


def current_line():
    frame = sys._getframe(1)
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    return frame.f_lineno if frame else 0


class Socket:
    def __init__(self, run, timeout):
        self.run, self.number, self.timeout = run, run.open(), timeout
        self.line = 0

    def sendall(self, data):
        if self.run.is_over:
            raise Stopped
        self.line = current_line()
        self.run.send(self.number, str(data, "latin-1"), self.line)

    def recv(self, _size):
        run, timeout = self.run, self.timeout
        if run.is_over:
            raise Stopped
        received = run.receive(self.number, timeout and timeout * 1000, self.line)
        if received is None:
            run.stop()
        if received is False:
            raise TimeoutError("timed out") if timeout else BlockingIOError(errno.EWOULDBLOCK, "Try again")
        return received.encode("latin-1")

    def is_quiet(self):
        return not self.run.is_over and self.run.is_quiet(self.number)

    def settimeout(self, timeout):
        self.timeout = timeout

    def gettimeout(self):
        return self.timeout

    def getpeername(self):
        return ("127.0.0.1", 6379)

    getsockname = getpeername

    def shutdown(self, _how):
        pass

    def close(self):
        if not self.run.is_over:
            self.run.close(self.number)


def connect(connection):
    # What is left of an earlier run may try to reconnect as it is collected.
    run = vars(connection).setdefault("keyspace_run", Run.current)
    if run.is_over:
        raise Stopped
    return Socket(run, connection.socket_timeout)


def sleep(seconds):
    run = Run.current
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    if run.is_over or not run.sleep(seconds * 1000, current_line()):
        run.stop()


class Output:
    encoding = "utf-8"

    def __init__(self, is_error):
        self.is_error = is_error

    def write(self, text):
        if text and not Run.current.is_over:
            Run.current.print(text, current_line(), self.is_error)
        return len(text)

    def flush(self):
        pass

    def isatty(self):
        return False


class SlowDatabase:
    def __init__(self, index, ms):
        self._index, self._ms = index, ms

    @functools.cached_property
    def _client(self):
        return new_client(db=self._index)

    def _send(self, *words):
        sleep(self._ms / 1000)
        return self._client.execute_command(*words)

    def get(self, key):
        return self._send("GET", key)

    def set(self, key, value):
        self._send("SET", key, value)

    def add(self, key, amount=1):
        return self._send("INCRBY", key, amount)


def new_client(**options):
    # Looking up its own version, to tell the server, would be two thirds of what a replay costs.
    return redis.Redis(driver_info=None, decode_responses=True, socket_timeout=None, **options)


def pass_stop_on():
    if Run.current.is_over:
        raise Stopped


class Uncatchable(ast.NodeTransformer):
    """Keeps a bare `except`, or a `finally` that loops on, from holding a program that is being stopped."""

    def guard(self, body):
        call = ast.Expr(ast.Call(ast.Name("__pass_stop_on__", ast.Load()), [], []))
        return body and [ast.copy_location(call, body[0]), *body]

    def visit_Try(self, node):
        self.generic_visit(node)
        node.finalbody = self.guard(node.finalbody)
        for handler in node.handlers:
            handler.body = self.guard(handler.body)
        return node

    visit_TryStar = visit_Try


@functools.lru_cache(maxsize=1)
def compiled(source):
    is_session = re.search(r"\A(\s*(#.*)?\n)*\s*>>> ", source)
    if is_session:
        # Copied from Python's own prompt: the other lines are its old answers.
        typed = (re.match(r"\s*(>>>|\.\.\.) (.*)", line) for line in source.split("\n"))
        source = "\n".join(match[2] if match else "" for match in typed)
    tree = Uncatchable().visit(ast.parse(source, FILE))
    tree = ast.Interactive(tree.body) if is_session else tree
    return compile(ast.fix_missing_locations(tree), FILE, "single" if is_session else "exec")


def plain(value):
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return sorted(value, key=str) if isinstance(value, (set, frozenset)) else repr(value)


def execute(start):
    call = start.get("call")
    names = {"__name__": "program" if call else "__main__", "db": SlowDatabase(**start["database"])}
    exec(compiled(start["source"]), names)
    if not call:
        return {"kind": "returned", "json": "null"}
    snake_name = re.sub("(?<=.)[A-Z]", lambda capital: "_" + capital[0].lower(), call["name"])
    called = names.get(call["name"], names.get(snake_name))
    if not callable(called):
        return {"kind": "missing", "name": snake_name}
    value = called(new_client(), *call["args"])
    if hasattr(value, "__await__"):
        value.close()
        raise TypeError(f"{snake_name} is given a redis.Redis, so write it with def, not async def")
    return {"kind": "returned", "json": json.dumps(value, default=plain, allow_nan=False)}


def describe(error):
    if isinstance(error, MemoryError):
        return {"kind": "memory"}
    if isinstance(error, SystemExit) and not error.code:
        return {"kind": "returned", "json": "null"}
    line, message, trace = 0, str(error), error.__traceback__
    while trace:
        line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == FILE else line
        trace = trace.tb_next
    if isinstance(error, SyntaxError) and error.filename == FILE:
        line, message = error.lineno, error.msg
    kind = type(error)
    name = kind.__name__ if kind.__module__ in ("builtins", "program", "__main__") else f"{kind.__module__}.{kind.__name__}"
    return {"kind": "threw", "message": f"{name}: {message}" if message else name, "line": line or 0}


def run(host, start):
    start = json.loads(start)
    this = Run.current = Run(host, start["isRace"])
    random.seed(start["seed"])
    uuid._last_timestamp = None
    sys.stdout, sys.stderr = Output(False), Output(True)
    # A collection closes sockets and sends commands, at a moment that differs from one run to the next.
    (gc.disable if this.is_race else gc.enable)()
    try:
        ending = execute(start)
    except BaseException as error:
        ending = describe(error)
    was_stopped, this.is_over = this.is_over, True
    gc.collect(0)
    return None if was_stopped else json.dumps(ending)


def refuse_asyncio(*_args, **_options):
    raise NotImplementedError("Keyspace runs redis.Redis, but not asyncio")


for kind in (redis.Connection, redis.SSLConnection, redis.UnixDomainSocketConnection):
    kind._connect = connect
time.sleep = sleep
sys.modules["asyncio"].run = refuse_asyncio
uuid._node = 1
builtins.__pass_stop_on__ = pass_stop_on
sys.unraisablehook = lambda _: None
gc.freeze()
