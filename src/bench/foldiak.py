"""Földiák's (1991) experiment in NumPy, as a peer for the benchmark.

usage: foldiak.py FRAMES SEED

Every frame is made beforehand, and a step is a handful of NumPy calls on whole arrays. Only the learning is timed.
"""

import sys
import time

import numpy as np

SIDE = 8
ORIENTATIONS = 4
POOLS = 4
ALPHA = 0.02
DELTA = 0.2


def sweeps():
    """For each orientation and direction, a line crossing the retina broadside on: a row of inputs for each frame."""
    y, x = np.mgrid[:SIDE, :SIDE]
    for orientation, across in enumerate([y, x, x + y, x - y]):
        lines = np.unique(across)
        frames = np.zeros((len(lines), ORIENTATIONS, SIDE, SIDE))
        frames[:, orientation] = across == lines[:, None, None]
        rows = list(frames.reshape(len(lines), -1))
        yield rows
        yield rows[::-1]


def learn(weights, film):
    rates = np.zeros((POOLS, 1))  # alpha times each pool's trace
    gains = list(ALPHA * DELTA * np.eye(POOLS)[:, :, None])
    fading = np.array(1 - DELTA)
    change = np.empty_like(weights)
    for inputs in film:
        rates *= fading
        rates += gains[weights.dot(inputs).argmax()]
        np.subtract(inputs, weights, out=change)
        change *= rates
        weights += change


def main():
    frames, seed = map(int, sys.argv[1:])
    random = np.random.default_rng(seed)
    choices = list(sweeps())
    film = []
    while len(film) < frames:
        film += choices[random.integers(len(choices))]
    weights = random.uniform(0, 0.1, (POOLS, ORIENTATIONS * SIDE * SIDE))

    start = time.perf_counter()
    learn(weights, film)
    seconds = time.perf_counter() - start

    owners = weights.argmax(0).reshape(ORIENTATIONS, -1)
    purity = sum((owners == pool).sum(1).max() for pool in range(POOLS)) / owners.size
    print(f"seconds {seconds:.4f} purity {purity:.4f}")


if __name__ == "__main__":
    main()
