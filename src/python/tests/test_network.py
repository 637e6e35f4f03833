"""What a network takes, gives and refuses."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from conftest import HOME, PICTURES, SHAPES, SMALL, blocks

import tessera


def test_what_was_taught_is_named_elsewhere(net, pictures, labels):
    assert (net.retina, net.pools, net.labels) == ((20, 18), 32, labels)
    assert net.recognize(pictures, at=np.array([7, 6])).labels.tolist() == labels
    assert net.recognize(pictures[3], at=(7, 6)).labels.tolist() == [labels[3]]


@pytest.mark.parametrize(
    "form",
    [
        lambda a: a / 255,
        lambda a: a.astype(np.uint16) * 257,
        lambda a: np.stack([a] * 3, -1),
        lambda a: np.stack([a] * 3, 1),
        lambda a: a.repeat(2, 2)[:, :, ::2],
        lambda a: np.broadcast_to(a, a.shape),
        np.asfortranarray,
        list,
    ],
)
def test_any_form_of_the_same_pictures_has_the_same_code(net, pictures, form):
    np.testing.assert_allclose(net.encode(form(pictures), (3, 4)), net.encode(pictures, (3, 4)), atol=1e-3)


@pytest.mark.parametrize("form", [[7, 8], np.array([7.0, 8.0]), np.array(["7", "8"], object), [b"7", b"8"]])
def test_any_form_of_the_same_labels_names_the_same_units(net, form):
    net.teach(blocks(2, 9), form)
    assert net.labels[6:] == ["7", "8"]


def test_stimuli_in_files():
    with tessera.train(SHAPES) as net:
        net.teach(HOME / "docs/letters.csv", at=(1, 1))
        assert net.recognize(str(HOME / "docs/letters.csv"), at=(5, 4)).labels.tolist() == net.labels


@pytest.mark.parametrize("movie, retina, words", [(False, (28, 24), "for 9 pictures"), (True, (24, 24), "for film")])
def test_with_no_config_a_network_is_chosen_for_pictures_or_a_movie(capsys, movie, retina, words):
    with tessera.train(blocks(9, 0), movie=movie, settings={"training.rule": "wired", "training.frames": 0}) as net:
        assert net.retina == retina
    assert f"tessera chose {words}" in capsys.readouterr().err
    assert not list(Path().iterdir())


def test_a_chosen_config_trains_the_same_network_again():
    tessera.train(blocks(9, 0), settings={"training.rule": "wired", "training.frames": 0}, out="first.tessera")
    tessera.train("first.yaml", out="second.tessera")
    assert Path("second.tessera").read_bytes() == Path("first.tessera").read_bytes()


def test_a_tilde_is_the_home(net, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    net.save("~/net")
    assert list(Path().iterdir()) == [Path("net")]
    assert tessera.load("~/net").labels == net.labels


def test_a_path_among_the_settings_is_from_the_present_folder():
    np.save("here.npy", blocks(20, 0))
    with tessera.train(PICTURES, settings=SMALL | {"stimuli.drifting": "here.npy", "training.rule": "wired"}) as net:
        assert net.pools == 32


def test_recordings_and_maps_agree_with_single_showings(net, pictures):
    recording = net.record(pictures, step=4, repeats=2)
    assert recording.pools.shape == (6, 3, 3, 2, 32)
    assert recording.x.tolist() == recording.y.tolist() == [0, 4, 8]
    codes = net.encode(pictures, at=(8, 4))
    np.testing.assert_array_equal(recording.pools[:, 1, 2, 1], codes)
    responses = net.encode(pictures, at=(8, 4), layer="conjunctions")
    np.testing.assert_array_equal(recording.conjunctions[:, 1, 2, 0], responses)

    pool = codes[0].argmax()
    assert [each[4, 8] for each in net.response_maps(pictures, pool=pool)] == codes[:, pool].tolist()
    assert [each[4, 8] for each in net.response_maps(pictures, label="b")] == responses[:, 1].tolist()
    # The first picture's index is the last one's label.
    assert [each[4, 8] for each in net.response_maps(pictures)] == responses.diagonal().tolist()


def test_noise_follows_the_seed(net, pictures):
    first, again, other = (net.record(pictures[0], step=8, noise=0.2, seed=seed).pools for seed in (1, 1, 2))
    assert (first == again).all() and (first != other).any()


@pytest.mark.parametrize(
    "call, words",
    [
        (lambda net, a: net.teach(a), "no labels of its own"),
        (lambda net, a: net.teach(a, ["x"]), "labels: has 1 labels for 6 stimuli"),
        (lambda net, a: net.teach(a, list("uvwxy") + [""]), "label 5 is empty"),
        (lambda net, a: net.teach(a, list("uvwxy") + [np.nan]), "label 5 is missing"),
        (lambda net, a: net.teach(a, np.array([None, *"vwxyz"])), "label 0 is missing"),
        (lambda net, a: tessera.run(a, np.array(["u", np.nan, *"wxyz"], object)), "label 1 is missing"),
        (lambda net, a: net.teach(a, list("uvwxyz"), at=(50, 50)), "misses the 20x18 retina"),
        (lambda net, a: net.recognize(a, at=(1.5, 2)), "two whole numbers"),
        (lambda net, a: net.recognize(a, at=(2**40, 2)), "two whole numbers"),
        (lambda net, a: net.recognize(a[:0]), "holds nothing"),
        (lambda net, a: net.recognize(None), "expected the shape|data type"),
        (lambda net, a: net.recognize("absent.npy"), "absent.npy: no such file"),
        (lambda net, a: net.recognize(a, criterion=2), "from 0 to 1"),
        (lambda net, a: net.recognize(a, units="spikes"), "--units"),
        (lambda net, a: net.recognize(a, loss=0.1), "need --units spiking"),
        (lambda net, a: net.encode(a, (0, 0), layer="f3"), "not one of f1, f2, conjunctions"),
        (lambda net, a: net.response_maps(a, pool=32), "there is no pool 32"),
        (lambda net, a: net.response_maps(a, label="z"), "'z' has not been taught"),
        (lambda net, a: net.record(a, step=0), "at least 1"),
        (lambda net, a: tessera.train(a, list("uvwxyz")), "takes no labels"),
        (lambda net, a: tessera.train(PICTURES, a[0, 0]), "stimuli.npz"),
        (lambda net, a: tessera.load(PICTURES), "is not a network"),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(net, saved, pictures, call, words):
    with pytest.raises(ValueError, match=words):
        call(net, pictures)
    net.save("after")
    assert Path("after").read_bytes() == saved.read_bytes()


def test_a_warning_of_the_command_is_one_of_python(net):
    with pytest.warns(UserWarning, match="'0' drives no pool") as caught:
        net.teach(np.zeros((9, 9)), ["blank"])
    assert caught[0].filename == __file__


def test_a_file_is_replaced_only_if_asked_and_only_if_it_is_a_network(net):
    net.save("net")
    net.teach(blocks(1, 9), ["new"])
    with pytest.raises(ValueError, match="exists already"):
        net.save("net")
    assert "new" not in tessera.load("net").labels
    net.save("net", force=True)
    assert "new" in tessera.load("net").labels

    Path("notes").write_text("mine")
    with pytest.raises(ValueError, match="is not a network"):
        net.save("notes", force=True)
    assert Path("notes").read_text() == "mine"


def test_threads_may_share_a_network(net, pictures):
    expected = net.encode(pictures, (1, 1))
    with ThreadPoolExecutor(4) as threads:
        lessons = threads.map(lambda k: net.teach(blocks(1, 10 + k), [f"new {k}"]), range(8))
        codes = threads.map(lambda k: net.encode(pictures, (1, 1)), range(8))
        assert all((each == expected).all() for each in codes) and len(list(lessons)) == 8
    assert len(net.labels) == 6 + 8


def test_a_closed_network_is_refused_and_none_is_pickled(net, pictures):
    with pytest.raises(TypeError, match="save it"):
        pickle.dumps(net)
    net.close()
    with pytest.raises(ValueError, match="closed"):
        net.recognize(pictures)
