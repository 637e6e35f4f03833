"""The tests use the installed package, and the program in TESSERA_HOME."""

import os
import subprocess
from pathlib import Path

import numpy as np
import pytest

import tessera

HOME = Path(os.environ["TESSERA_HOME"])
PICTURES = HOME / "configs/pictures.yaml"
SHAPES = HOME / "configs/tutorial.yaml"
SMALL = {"network.retina": [20, 18], "network.stages.patches.f1.count": 32, "training.frames": 20000}
NO_CONTROLS = {"test.controls": [], "test.curve-points": 1}

# The work is too short to repay Java's slower compiler.
os.environ["TESSERA_JAVA_OPTS"] = "-XX:TieredStopAtLevel=1"


def command(*words, status=0):
    done = subprocess.run([HOME / "bin/tessera", *map(str, words)], capture_output=True, text=True)
    assert done.returncode == status, done.stderr
    return done


def sets(settings):
    return [f"--set={key}={value}" for key, value in settings.items()]


def blocks(count, seed):
    """Random blocks of grey on black, 10 high and 12 wide so that swapped axes show."""
    greys = np.random.default_rng(seed).integers(0, 256, (count, 3, 4), np.uint8)
    return np.pad(greys.repeat(2, 1).repeat(2, 2), ((0, 0), (2, 2), (2, 2)))


@pytest.fixture(scope="session")
def pictures():
    return blocks(6, 1)


@pytest.fixture(scope="session")
def labels():
    return ["a", "b", "ü 🙂", "=d", "e,f", "0"]


@pytest.fixture(scope="session")
def saved(tmp_path_factory, pictures, labels):
    """The file of a network that was trained and taught from Python."""
    file = tmp_path_factory.mktemp("network") / "taught.tessera"
    with tessera.train(PICTURES, blocks(60, 0), settings=SMALL, seed=3) as network:
        network.teach(pictures, labels, at=(2, 1))
        network.save(file)
    return file


@pytest.fixture
def net(saved):
    with tessera.load(saved) as network:
        yield network


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    """This also moves Python away from the folder that Java started in."""
    monkeypatch.chdir(tmp_path)
