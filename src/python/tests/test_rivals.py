"""Another model in the same report."""

from pathlib import Path

import numpy as np
import pytest
from conftest import HOME, NO_CONTROLS, PICTURES, SMALL, blocks

import tessera

WIRED = SMALL | NO_CONTROLS | {"training.rule": "wired"}


def test_rivals_take_the_same_trials_and_are_in_the_report():
    pictures = blocks(50, 4)
    twin = tessera.train(PICTURES, pictures, settings=WIRED)

    def spectrum(retinas):
        assert retinas.shape[1:] == (18, 20)
        return np.abs(np.fft.fft2(retinas))

    rivals = {"spectrum": spectrum, "pixels": lambda retinas: retinas, "twin": lambda r: twin.encode(r, (0, 0))}
    result = tessera.run(PICTURES, pictures, rivals=rivals, settings=WIRED, out="result")

    assert result.metrics["rival_spectrum_cosine_accuracy"] == 1
    assert result.metrics["rival_twin_accuracy"] == result.metrics["accuracy"] == 1
    assert result.metrics["rival_pixels_cosine_accuracy_at_taught_place"] == 1
    assert result.metrics["rival_pixels_cosine_accuracy"] < 0.5
    trials = result.tables["trials"]
    for column in ("stimulus", "x", "y"):
        ours, theirs = (trials[column][trials["condition"] == name] for name in ("main", "rival-pixels"))
        assert len(ours) == 10 * 5 and ours.tolist() == theirs.tolist()
    assert "rival-spectrum-cosine" in Path("result/report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "rivals, problem, words",
    [
        ({"broken": lambda retinas: 1 / 0}, ZeroDivisionError, "division"),
        ({"short": lambda retinas: retinas[1:]}, ValueError, "gave 9 rows of features for 10 pictures"),
        ({"none": lambda retinas: None}, ValueError, "the rival 'none'"),
        ({"empty": lambda retinas: retinas[:, :0]}, ValueError, r"of the shape \(10, 0, 20\)"),
        ({"fourier": np.fft.fft2}, ValueError, "real numbers, not complex"),
        ({"named": lambda retinas: {"layer": retinas}}, ValueError, "real numbers, not object"),
        ({"My model": lambda retinas: retinas}, ValueError, "small letters"),
    ],
)
def test_a_fault_in_a_rival_comes_out_and_leaves_nothing(rivals, problem, words):
    with pytest.raises(problem, match=words):
        tessera.run(PICTURES, blocks(50, 4), rivals=rivals, settings=WIRED, out="result")
    assert not list(Path().iterdir())


def test_an_experiment_with_no_such_trials_refuses_rivals():
    with pytest.raises(ValueError, match="'generalisation' can score rivals"):
        tessera.run(HOME / "configs/attention.yaml", rivals={"pixels": lambda retinas: retinas})
