"""Makes the input of the benchmark's movie row from a folder of photographs.

usage: make_movie.py PHOTOGRAPHS FOLDER SEED

FOLDER/clips gets 20 folders of 60 frames of 80×80, in which a noisy camera pans by fractions of a pixel. taught.npz has
1,000 patches of 12×12 from photographs that are not in the movie, and tested.npz has the same ones with noise.
"""

import sys
from itertools import cycle
from pathlib import Path

import numpy as np
from PIL import Image
from scipy.ndimage import shift

WIDTH = 320
CLIPS, FRAMES, VIEW = 20, 60, 80
FRAMES_PER_TURN = 6
SPEEDS = (0.7, 2)  # pixels a frame
NOISE = 2  # grey levels
PATCHES, PATCH = 1000, 12
LEAST_DEVIATION = 15  # grey levels
MOST_CORRELATION = 0.9


def photograph(file):
    image = Image.open(file).convert("L")
    return np.asarray(image.resize((WIDTH, WIDTH * image.height // image.width), Image.Resampling.BOX), float)


def noisy(greys, random):
    return np.rint(random.normal(greys, NOISE)).clip(0, 255).astype(np.uint8)


def pan(picture, random):
    """The frames of a camera that starts at the middle, turns now and then, and bounces off the edges."""
    room = np.subtract(picture.shape, VIEW + 1)
    corner = room / 2
    for frame in range(FRAMES):
        if frame % FRAMES_PER_TURN == 0:
            heading = random.normal(size=2)
            velocity = heading / np.hypot(*heading) * random.uniform(*SPEEDS)
        velocity[np.abs(corner + velocity - room / 2) > room / 2] *= -1
        corner += velocity
        top, left = corner.astype(int)
        yield shift(picture[top : top + VIEW + 1, left : left + VIEW + 1], -(corner % 1), order=1)[:VIEW, :VIEW]


def patches(pictures, random):
    """Random patches that can be told apart: none is nearly flat, or much like another."""
    found, patterns = [], np.zeros((PATCHES, PATCH * PATCH))
    for picture in cycle(pictures):
        top, left = random.integers(np.subtract(picture.shape, PATCH))
        patch = picture[top : top + PATCH, left : left + PATCH]
        if patch.std() > LEAST_DEVIATION:
            pattern = (patch - patch.mean()).ravel() / patch.std() / PATCH
            if (patterns @ pattern).max() < MOST_CORRELATION:
                patterns[len(found)] = pattern
                found.append(patch)
        if len(found) == PATCHES:
            return np.array(found)


def main():
    photographs, folder, seed = sys.argv[1:]
    random = np.random.default_rng(int(seed))
    pictures = [photograph(file) for file in random.permutation(sorted(Path(photographs).glob("*.png")))]
    held_out = len(pictures) // 3
    for number, picture in zip(range(CLIPS), cycle(pictures[held_out:])):
        clip = Path(folder, "clips", f"{number:02}")
        clip.mkdir(parents=True)
        for time, frame in enumerate(pan(picture, random)):
            Image.fromarray(noisy(frame, random)).save(clip / f"{time:02}.png")
    clean, labels = patches(pictures[:held_out], random), np.arange(PATCHES)
    np.savez(Path(folder, "taught.npz"), pictures=np.rint(clean).astype(np.uint8), labels=labels)
    np.savez(Path(folder, "tested.npz"), pictures=noisy(clean, random), labels=labels)


if __name__ == "__main__":
    main()
