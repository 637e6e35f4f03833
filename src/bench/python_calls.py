"""Times the Python package: a call on one picture, and a batch beside the same batch through the Java API.

Both are in one process and take turns. Java's stimuli are in its memory before its clock starts, while Python's time
includes handing them over and taking the answers back. CPU time is that of the whole process.
"""

import argparse
import csv
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from jpype import JClass

import tessera

CONFIGS = Path(__file__).resolve().parents[2] / "configs"
SIDES = {"pictures": 16, "digits": 28}
AT = (9, 9)
SINGLES = 1000


def scribbles(count: int, side: int, seed: int) -> np.ndarray:
    """Smooth random strokes, with about as much ink as a digit. No two are alike, so none is remembered."""
    random = np.random.default_rng(seed)
    corners = random.uniform(0.2, 0.8, (count, 2, 4)) * side
    weights = np.array([np.interp(np.linspace(0, 3, 24), range(4), row) for row in np.eye(4)])
    ink = np.exp(-(((corners @ weights)[..., None] - np.arange(side)) ** 2) / 1.5)
    return (255 * np.minimum(1, ink[:, 0].transpose(0, 2, 1) @ ink[:, 1]) ** 2).astype(np.uint8)


def milliseconds(work: Callable[[], object]) -> np.ndarray:
    """CPU time, and time by the clock."""
    start = np.array([time.process_time(), time.perf_counter()])
    work()
    return 1000 * ([time.process_time(), time.perf_counter()] - start)


def through_java(call: str, network: Path, pictures: Path) -> np.ndarray:
    path = JClass("java.nio.file.Paths").get
    stimuli = JClass("org.tessera.io.StimulusFiles").read(path(str(pictures)))
    at = JClass("org.tessera.core.Position")(*AT)
    trials = JClass("org.tessera.network.Trial").of(stimuli, JClass("java.util.List").of(at))
    with JClass("org.tessera.io.NetworkFile").load(path(str(network))) as net:
        return milliseconds(lambda: net.recognize(trials) if call == "recognize" else net.encode(stimuli, at).close())


def through_python(call: str, network: Path, pictures: Path) -> np.ndarray:
    array = np.load(pictures)
    with tessera.load(network) as net:
        return milliseconds(lambda: getattr(net, call)(array, AT))


def measure(name: str, batch: int, rounds: int, folder: Path) -> list[list[object]]:
    side, network, pictures = SIDES[name], folder / f"{name}.tessera", folder / f"{name}.npy"
    np.save(pictures, scribbles(batch, side, 1))
    wired = {"training.rule": "wired", "training.frames": 0}
    with tessera.train(CONFIGS / f"{name}.yaml", scribbles(300, side, 2), settings=wired, quiet=True) as net:
        net.teach(scribbles(100, side, 3), np.arange(100) % 10, at=(2, 2))
        net.save(network)
    rows = []
    for seed, call in enumerate(("recognize", "encode"), 4):
        # The first round lets Java compile.
        pairs = [[way(call, network, pictures) for way in (through_java, through_python)] for _ in range(1 + rounds)]
        java, python = np.median(pairs[1:], axis=0)
        with tessera.load(network) as net:
            singles = [milliseconds(lambda: getattr(net, call)(one, AT)) for one in scribbles(SINGLES, side, seed)]
        for k, clock in enumerate(("cpu", "wall")):
            figures = np.median(singles, axis=0)[k], java[k], python[k], python[k] / java[k]
            rows.append([name, call, clock, *(f"{figure:.2f}" for figure in figures)])
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--config", choices=SIDES, action="append", help="by default, both")
    parser.add_argument("--batch", type=int, default=10_000, help="pictures in a batch")
    parser.add_argument("--rounds", type=int, default=5, help="how many batches the median is of")
    args = parser.parse_args()
    table = csv.writer(sys.stdout)
    table.writerow(["config", "call", "clock", "one_ms", "java_batch_ms", "python_batch_ms", "ratio"])
    with tempfile.TemporaryDirectory() as folder:
        for name in args.config or SIDES:
            table.writerows(measure(name, args.batch, args.rounds, Path(folder)))


if __name__ == "__main__":
    main()
