"""Does the work of one of tessera's commands by a call of the Python package, for the benchmark.

usage: python_calls.py COMMAND ARGUMENT...

It prints the call's seconds by the clock, its CPU seconds, and its name. Java has started, and the network and any
array of pictures are in memory, before the clock starts.
"""

import argparse
import time
from functools import partial
from pathlib import Path

import numpy as np

import tessera

NEEDS_NO_DRIFT = Path(__file__).resolve().parents[2] / "networks" / "classes.yaml"


def stimuli(file):
    return np.load(file) if file is not None and file.endswith(".npy") else file


def prepared(words):
    """The call, ready to be made."""
    if words.command in ("train", "run"):
        tessera.load(NEEDS_NO_DRIFT).close()  # starts Java
        settings = dict(change.split("=", 1) for change in words.set)
        given = [*words.files, stimuli(words.stimuli)]
        return partial(getattr(tessera, words.command), *given, settings=settings, seed=words.seed, quiet=True)
    network, shown = tessera.load(words.files[0]), stimuli(words.files[1])
    return {
        "teach": partial(network.teach, shown, at=words.at),
        "recognize": partial(network.recognize, shown, words.at, units=words.units),
        "encode": partial(network.encode, shown, words.at),
        "map": partial(network.response_maps, shown),
        "record": partial(network.record, shown),
    }[words.command]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command")
    parser.add_argument("files", nargs="*")
    parser.add_argument("--stimuli")
    parser.add_argument("--set", action="append", default=[])
    parser.add_argument("--seed", type=int)
    parser.add_argument("--at", type=lambda place: tuple(map(int, place.split(","))))
    parser.add_argument("--units", default="rate")
    parser.add_argument("--out", help="ignored, as a call keeps nothing")
    call = prepared(parser.parse_intermixed_args())
    clock, cpu = time.perf_counter(), time.process_time()
    call()
    print(time.perf_counter() - clock, time.process_time() - cpu, call.func.__name__)


if __name__ == "__main__":
    main()
