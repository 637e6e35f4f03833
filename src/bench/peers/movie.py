"""Finds a movie's fragments and optic flow with NumPy and SciPy, and hands them to the learner in movie.cpp.

usage: movie.py LEARNER FOLDER FRAMES SEED

FOLDER is as make_movie.py writes it. As in networks/film.yaml, a fragment is the nearest of 256 patches of 5×5 samples,
which are learned from the movie by k-means.
"""

import subprocess
import sys
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image
from scipy.ndimage import uniform_filter

TYPES = 256
SAMPLES = 5
MARGIN = SAMPLES // 2
LEAST_CONTRAST = 2  # grey levels: a flatter patch is mostly noise, and is no fragment
KEPT = 16  # frames of each clip: more take longer, and teach no better
EXAMPLES = 30_000
ROUNDS = 5
BLOCK = 1024  # patches matched at a time, so that their scores stay in the cache
SUBPIXELS = 16
PIXEL = np.dtype([("type", np.int16), ("x", np.int8), ("y", np.int8)])


def smoothed(frames):
    """Blurs each frame by the kernel (1, 2, 1) / 4, both ways."""
    wide = np.pad(frames.astype(np.float32), ((0, 0), (1, 1), (1, 1)), mode="edge")
    rows = wide[:, :-2] + wide[:, 2:] + 2 * wide[:, 1:-1]
    return (rows[..., :-2] + rows[..., 2:] + 2 * rows[..., 1:-1]) / 16


def windows(frames):
    return sliding_window_view(frames, (SAMPLES, SAMPLES), axis=(1, 2))


def has_contrast(frames):
    def mean(values):
        rows = sum(values[:, k : k + values.shape[1] - 2 * MARGIN] for k in range(SAMPLES))
        return sum(rows[..., k : k + values.shape[2] - 2 * MARGIN] for k in range(SAMPLES)) / SAMPLES**2

    return mean(frames * frames) - mean(frames) ** 2 > LEAST_CONTRAST**2


def nearest(patches, centres):
    """Centres have a mean of 0 and a length of 1, so a patch's own mean and length do not change which is nearest."""
    return np.concatenate([(patches[k : k + BLOCK] @ centres.T).argmax(1) for k in range(0, len(patches), BLOCK)])


def unit_length(rows):
    return rows / np.linalg.norm(rows, axis=1, keepdims=True)


def learn_centres(clips, random):
    frames = np.concatenate([clip[:: len(clip) // 4] for clip in clips])
    places = random.choice(np.argwhere(has_contrast(frames)), EXAMPLES, replace=False)
    examples = windows(frames)[tuple(places.T)].reshape(EXAMPLES, -1)
    examples = unit_length(examples - examples.mean(1, keepdims=True))
    centres = examples[:TYPES]
    for _ in range(ROUNDS):
        owners = nearest(examples, centres)
        sums = np.stack([np.bincount(owners, column, TYPES) for column in examples.T], axis=1)
        centres = unit_length(sums + 1e-3 * centres).astype(np.float32)
    return centres


def fragments(frames, centres):
    active = has_contrast(frames)
    pixels = np.zeros(active.shape, PIXEL)
    pixels["type"] = -1
    pixels["type"][active] = nearest(windows(frames)[active].reshape(-1, SAMPLES**2), centres)
    return pixels


def halved(frames):
    return (frames[:, ::2, ::2] + frames[:, 1::2, ::2] + frames[:, ::2, 1::2] + frames[:, 1::2, 1::2]) / 4


def doubled(flow):
    return 2 * flow.repeat(2, axis=2).repeat(2, axis=3)


def warped(frames, flow):
    """Each frame's greys at the places that the flow, of shape (2, frames, height, width), points to."""
    count, height, width = frames.shape
    y = np.clip(np.arange(height, dtype=np.float32)[:, None] + flow[0], 0, height - 1.001)
    x = np.clip(np.arange(width, dtype=np.float32) + flow[1], 0, width - 1.001)
    top, left = np.floor(y), np.floor(x)
    corner = (top * width + left).astype(np.intp) + np.arange(count)[:, None, None] * height * width
    a, b, c, d = (frames.ravel()[step:].take(corner) for step in (0, 1, width, width + 1))
    upper, lower = a + (x - left) * (b - a), c + (x - left) * (d - c)
    return upper + (y - top) * (lower - upper)


def refined(frames, flow, rounds):
    """Lucas and Kanade's method, in windows of 7×7."""

    def mean(values):
        return uniform_filter(values, (1, 7, 7))

    before, after = frames[:-1], frames[1:]
    dy, dx = np.gradient(before, axis=(1, 2))
    yy, xy, xx = mean(dy * dy) + 0.1, mean(dy * dx), mean(dx * dx) + 0.1
    determinant = xx * yy - xy * xy
    for _ in range(rounds):
        # What each pixel's change would be with no warp, if the picture were a plane there.
        change = before - warped(after, flow) + dy * flow[0] + dx * flow[1]
        down, across = mean(dy * change) + 0.1 * flow[0], mean(dx * change) + 0.1 * flow[1]
        flow = np.stack([xx * down - xy * across, yy * across - xy * down]) / determinant
    return flow


def optic_flow(frames):
    """The motion from each frame to the next. Half the resolution is enough to find it to a small part of a pixel."""
    half = halved(frames)
    quarter = halved(half)
    still = np.zeros((2, *quarter[1:].shape), np.float32)
    return doubled(refined(half, doubled(refined(quarter, still, 1)), 2))


def events(clip, centres):
    pixels = fragments(clip, centres)
    flow = optic_flow(clip)[..., MARGIN:-MARGIN, MARGIN:-MARGIN]
    pixels["y"][:-1], pixels["x"][:-1] = np.clip(np.rint(SUBPIXELS * flow), -127, 127)
    return pixels


def read_clip(folder):
    return smoothed(np.stack([np.asarray(Image.open(file)) for file in sorted(folder.glob("*.png"))[:KEPT]]))


def read_patches(file):
    """They get a margin, so that a fragment can be found at each of their pixels."""
    return smoothed(np.pad(np.load(file)["pictures"], ((0, 0), (MARGIN, MARGIN), (MARGIN, MARGIN)), mode="edge"))


def main():
    learner, folder, frames, seed = sys.argv[1:]
    clips = [read_clip(clip) for clip in sorted(Path(folder, "clips").iterdir())]
    patches = [read_patches(Path(folder, name)) for name in ("taught.npz", "tested.npz")]
    centres = learn_centres(clips, np.random.default_rng(int(seed)))
    arrays = [np.stack([events(clip, centres) for clip in clips])] + [fragments(p, centres)[None] for p in patches]
    message = b"".join(np.int32(array.shape).tobytes() + array.tobytes() for array in arrays)
    subprocess.run([learner, str(TYPES), frames, seed], input=message, check=True)


if __name__ == "__main__":
    main()
