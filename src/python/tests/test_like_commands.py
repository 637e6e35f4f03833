"""The package gives the numbers and the messages that the commands give."""

import csv
import json
from pathlib import Path

import numpy as np
import pytest
from conftest import NO_CONTROLS, PICTURES, SMALL, blocks, command, sets

import tessera


def rows(text):
    return list(csv.DictReader(text.splitlines()))


def test_training_and_teaching_give_the_same_file(saved, pictures, labels):
    np.save("drifting.npy", blocks(60, 0))
    np.save("taught.npy", pictures)
    np.save("labels.npy", labels)
    command("train", PICTURES, "--stimuli=drifting.npy", *sets(SMALL), "--seed=3", "--out=trained")
    command("teach", "trained", "taught.npy", "--labels=labels.npy", "--at=2,1", "--out=taught")
    assert Path("taught").read_bytes() == saved.read_bytes()


@pytest.mark.parametrize("units", [{"noise": 0.1, "seed": 4}, {"units": "spiking", "loss": 0.2}])
def test_answers(net, saved, pictures, units):
    shown = np.concatenate([pictures[:2], blocks(2, 5)])
    np.save("shown.npy", shown)
    words = [f"--{key}={value}" for key, value in units.items()]
    printed = rows(command("recognize", saved, "shown.npy", "--at=7,5", "--at=-3,0", "--criterion=0.5", *words).stdout)
    answers = net.recognize(shown, at=[(7, 5), (-3, 0)], criterion=0.5, **units)
    assert answers.labels.shape == (4, 2)
    assert answers.labels[:2, 0].tolist() == ["a", "b"]
    assert answers.labels.ravel().tolist() == [row["label"] for row in printed]
    assert answers.scores.ravel() == pytest.approx([float(row["score"]) for row in printed], abs=1e-5)
    assert [";".join(ties) for ties in answers.ties.ravel()] == [row["ties"] for row in printed]


def test_codes_of_colour_that_needs_scaling(net, saved):
    colour = np.asfortranarray(np.stack([blocks(4, seed) * 2.5 - 40 for seed in range(3)], -1).astype(">f8"))
    np.save("colour.npy", colour)
    command("encode", saved, "colour.npy", "--at=5,3", "--out=codes.npy")
    codes = net.encode(colour, at=(5, 3))
    assert codes.shape == (4, net.pools) and codes.any()
    np.testing.assert_array_equal(codes, np.load("codes.npy"))


def test_a_recording(net, saved, pictures):
    np.save("shown.npy", pictures[:2])
    command("record", saved, "shown.npy", "--step=8", "--repeats=2", "--noise=0.1", "--out=recording")
    recording = net.record(pictures[:2], step=8, repeats=2, noise=0.1)
    np.testing.assert_array_equal(recording.pools, np.load("recording/responses.npy"))
    np.testing.assert_array_equal(recording.conjunctions, np.load("recording/conjunctions.npy"))


def test_a_run_on_arrays_can_be_repeated_by_the_command():
    pictures, labels = blocks(40, 2), np.arange(40) % 4
    result = tessera.run(PICTURES, pictures, labels, settings=SMALL | NO_CONTROLS, out="first")
    printed = rows(command("run", "first/config.yaml", "--out=second").stdout)
    assert result.metrics == json.loads(Path("second/summary.json").read_text())["metrics"]
    headline = next(iter(result.tables.values()))
    assert headline["condition"].tolist() == [row["condition"] for row in printed]
    assert headline["trials"].tolist() == [int(row["trials"]) for row in printed] == [8 * 5]

    before = sorted(Path().iterdir())
    with pytest.raises(ValueError, match="first: exists already"):
        tessera.run(PICTURES, pictures[:20], labels[:20], out="first")
    assert sorted(Path().iterdir()) == before


@pytest.mark.parametrize(
    "array, at", [(np.full((1, 9, 9), np.nan), (0, 0)), (np.zeros((1, 9, 9), complex), (0, 0)), (blocks(1, 0), (99, 0))]
)
def test_complaints_about_stimuli(net, saved, array, at):
    with open("stimuli", "wb") as file:
        np.save(file, array)
    said = command("recognize", saved, "stimuli", "--at={},{}".format(*at), status=2).stderr
    with pytest.raises(ValueError) as problem:
        net.recognize(array, at)
    assert said == f"tessera: {problem.value}\n"


def test_a_complaint_about_a_config():
    said = command("train", PICTURES, "--set=training.frame=5", "--out=none", status=2).stderr
    with pytest.raises(ValueError, match="did you mean 'training.frames'") as problem:
        tessera.train(PICTURES, settings={"training.frame": 5})
    assert said == f"tessera: {problem.value}\n"
