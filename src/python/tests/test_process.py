"""Java in Python's process: how it starts, is stopped and lets go of memory."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
import zipfile
from pathlib import Path

import jpype
import pytest
from conftest import HOME, PICTURES, SHAPES, SMALL, blocks

import tessera

ENDLESS = {"training.frames": 1e12}


def python(script, **variables):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("TESSERA")} | variables
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, env=environment, timeout=300)


def open_bytes():
    return jpype.JClass("org.tessera.tensor.Tensor").openBytes()


def press_ctrl_c_in(method):
    """Sends the signal once some Java thread is inside a method."""

    def watch():
        threads = jpype.JClass("java.lang.Thread")
        while not any(method in str(frame) for stack in threads.getAllStackTraces().values() for frame in stack):
            time.sleep(0.05)
        os.kill(os.getpid(), signal.SIGINT)

    threading.Thread(target=watch, daemon=True).start()


@pytest.mark.parametrize(
    "method, work",
    [
        ("Contiguity.", lambda net: tessera.train(SHAPES, settings=ENDLESS, out="net")),
        ("Contiguity.", lambda net: tessera.run(PICTURES, blocks(20, 0), settings=SMALL | ENDLESS, out="result")),
        ("Controls.run", lambda net: tessera.run(SHAPES, settings={"test.curve-points": 1}, out="result")),
        ("PatchMatcher.", lambda net: net.teach(blocks(30000, 0), range(30000))),
    ],
)
def test_ctrl_c_stops_work_and_leaves_nothing_behind(net, pictures, labels, method, work):
    before = open_bytes()
    press_ctrl_c_in(method)
    with pytest.raises(KeyboardInterrupt):
        work(net)
    assert open_bytes() == before
    assert not list(Path().iterdir())
    assert net.recognize(pictures, at=(5, 5)).labels.tolist() == net.labels == labels


def test_native_memory_is_freed(saved, pictures):
    before = open_bytes()
    net = tessera.load(saved)
    held = open_bytes()
    assert held > before
    net.encode(pictures, (0, 0), layer="f1")
    net.response_maps(pictures[0])
    assert open_bytes() == held
    net.teach(blocks(1, 9), ["new"])
    del net
    assert open_bytes() == before


def test_the_launcher_on_the_path_gives_the_options_and_the_plug_ins(saved):
    Path("bin").mkdir()
    Path("bin/tessera").symlink_to(HOME / "bin/tessera")
    with zipfile.ZipFile("mine.jar", "w") as jar:
        jar.writestr("mine.txt", "")
    script = f"""
import os, jpype, tessera
tessera.load({str(saved)!r})
java = jpype.JClass("java.lang.System")
print(java.getProperty("sun.misc.unsafe.memory.access"), java.getProperty("mine"))
print(jpype.JClass("java.lang.ClassLoader").getSystemResource("mine.txt") is not None)
print(os.environ["OMP_NUM_THREADS"])
"""
    done = python(
        script,
        PATH=f"{Path('bin').resolve()}{os.pathsep}{os.environ['PATH']}",
        TESSERA_PLUGINS="mine.jar",
        TESSERA_JAVA_OPTS="-Dmine=given -XX:TieredStopAtLevel=1",
        OMP_NUM_THREADS="7",
    )
    assert (done.returncode, done.stdout.split(), done.stderr) == (0, ["allow", "given", "True", "7"], "")


@pytest.mark.parametrize(
    "variables, words",
    [
        ({"PATH": ""}, "set TESSERA_HOME"),
        ({"TESSERA_HOME": "elsewhere"}, "TESSERA_HOME is elsewhere, which has no bin/tessera"),
        ({"TESSERA_HOME": str(HOME), "TESSERA_PLUGINS": "absent.jar"}, "absent.jar: no such file"),
    ],
)
def test_a_program_that_cannot_start_says_why(variables, words):
    assert words in python("import tessera; tessera.load('any')", **variables).stderr


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_process_is_refused_and_does_not_hang(saved):
    with multiprocessing.get_context("fork").Pool(1) as pool, pytest.raises(RuntimeError, match="spawn"):
        pool.apply(tessera.load, [saved])
