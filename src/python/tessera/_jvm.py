"""Starts Java in this process, as the launcher would, and does work there that Ctrl-C can stop."""

import json
import os
import shutil
import subprocess
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import jpype
import jpype.config

from ._version import VERSION

T = TypeVar("T")

_POLL_SECONDS = 0.1
_starting = threading.Lock()
# Threads are made only as calls overlap. A call may wait for another, as when a rival uses a network.
_workers = ThreadPoolExecutor(max_workers=256, thread_name_prefix="tessera")
_process: int | None = None
_first_folder = ""


@cache
def java(name: str) -> Any:
    """A class of tessera's, such as ``core.Position``, or of Java's."""
    return jpype.JClass(name if name.startswith("java.") else f"org.tessera.{name}")


def spelt(path: str | os.PathLike[str]) -> str:
    """A path as Java must be given it, since Java keeps the working directory that it started in, and knows no ~."""
    path = os.path.expanduser(path)
    return path if os.getcwd() == _first_folder else os.path.join(os.getcwd(), path)


def is_here() -> bool:
    """Whether Java runs in this process, and not in one that this was forked from."""
    return _process == os.getpid() and jpype.isJVMStarted()


def call(work: Callable[[], T], meanwhile: Callable[[], None] = lambda: None) -> T:
    """Does work with Java on another thread, so that this one can hear Ctrl-C, and pass it on."""
    start()
    job = _Job(work)
    future = _workers.submit(job)
    try:
        while not wait([future], _POLL_SECONDS).done:
            meanwhile()
    except BaseException:
        while not future.done():
            job.interrupt()
            wait([future], _POLL_SECONDS)
        raise
    meanwhile()
    return future.result()


class _Job:
    """Work whose Java thread can be interrupted while it runs, and never after."""

    def __init__(self, work: Callable[[], Any]) -> None:
        self._work = work
        self._lock = threading.Lock()
        self._thread: Any = None

    def __call__(self) -> Any:
        self._thread = java("java.lang.Thread").currentThread()
        # A thread that comes from outside Java has no loader, and libraries look for their parts with it.
        self._thread.setContextClassLoader(java("java.lang.ClassLoader").getSystemClassLoader())
        try:
            return self._work()
        except (java("core.InputException"), java("java.nio.file.InvalidPathException")) as problem:
            raise ValueError(str(problem.getMessage())) from None
        except java("java.lang.OutOfMemoryError"):
            raise MemoryError("Java's heap is full; use fewer stimuli, or set TESSERA_JAVA_OPTS=-Xmx…") from None
        finally:
            with self._lock:
                self._thread = None
                java("java.lang.Thread").interrupted()

    def interrupt(self) -> None:
        with self._lock:
            if self._thread is not None:
                self._thread.interrupt()


def start() -> None:
    """Starts Java, unless that has been done."""
    if _process not in (None, os.getpid()):
        raise RuntimeError("Java does not survive a fork; use multiprocessing.get_context('spawn')")
    if _process is None or _starting.locked():
        # Java can be started only once, so this is done where Ctrl-C cannot leave it half done.
        _workers.submit(_start).result()


def _start() -> None:
    global _process, _first_folder
    with _starting:
        if _process is not None:
            return
        if jpype.isJVMStarted():
            raise RuntimeError("another package has started Java in this process, without tessera's libraries")
        launch = _ask_launcher()
        with _environment({**launch["environment"], "JAVA_HOME": launch["home"]}):
            _start_with(launch["options"], launch["classpath"])
            _process, _first_folder = os.getpid(), os.getcwd()
            # Java and the native libraries read the environment once, so they do it now.
            java("java.lang.System").getenv()
            _Job(lambda: java("tensor.FloatTensor").zeros(1).close())()


def _start_with(options: list[str], jars: list[str]) -> None:
    if jpype.__file__.startswith("/usr/lib/python3/"):
        # Debian's JPype does not find its own jar.
        jars = [*jars, "/usr/share/java/org.jpype.jar"]
    # Java would wait at exit for the thread that started it, so it is not waited for until that has let go.
    jpype.config.onexit = False
    # With -Xrs, Ctrl-C and other signals stay Python's.
    jpype.startJVM(*options, "-Xrs", "-Dtessera.terminal=false", classpath=jars, interrupt=False)
    java("java.lang.Thread").detach()
    jpype.config.onexit = True


def _ask_launcher() -> Any:
    """Java's folder, options, jars and environment. In a checkout, the launcher first builds them if need be."""
    home = os.environ.get("TESSERA_HOME")
    launcher = shutil.which("tessera", path=Path(home, "bin") if home else None)
    if launcher is None:
        raise RuntimeError(
            f"TESSERA_HOME is {home}, which has no bin/tessera"
            if home
            else "tessera's program was not found; set TESSERA_HOME to its folder, or put its bin on the PATH"
        )
    asked = subprocess.run([launcher, "jvm"], stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")
    if asked.returncode != 0:
        raise RuntimeError(f"{launcher} did not start:\n{asked.stderr.strip()}")
    launch = json.loads(asked.stdout)
    if launch["version"] != VERSION:
        raise RuntimeError(f"{launcher} is {launch['version']}, but this package is {VERSION}; install its src/python")
    return launch


@contextmanager
def _environment(changes: Mapping[str, str]) -> Iterator[None]:
    """Sets variables for a while. Left set, they would hold other libraries to one thread."""
    before = {name: os.environ[name] for name in changes if name in os.environ}
    os.environ.update(changes)
    try:
        yield
    finally:
        for name in changes:
            del os.environ[name]
        os.environ.update(before)
