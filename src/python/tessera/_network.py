"""A network, and what it answers."""

import json
import operator
import sys
import warnings
import weakref
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NoReturn, TypeVar

import numpy as np
from numpy.typing import NDArray

from ._jvm import call, is_here, java
from ._values import File, Floats, Labels, Place, Stimuli, given, options, path, position, whole

T = TypeVar("T")

_WARNING = "Warning: "


@dataclass(frozen=True, eq=False)
class Answers:
    """What a network said. Each array has the shape (stimuli,), or (stimuli, places) for a list of places.

    Attributes:
        labels: The winning unit's label, as text even if it was taught as a number. Empty if no unit responds.
        scores: How well the stimulus fits that label, from 0 to 1. Noise can take it above 1.
        ties: A tuple of any other labels that fit as well.
    """

    labels: NDArray[np.str_]
    scores: NDArray[np.float64]
    ties: NDArray[np.object_]


@dataclass(frozen=True, eq=False)
class Recording:
    """Responses over a grid of places.

    Attributes:
        pools: Of shape (stimulus, y, x, repeat, pool).
        conjunctions: Of shape (stimulus, y, x, repeat, label), in the order of ``Network.labels``.
        x: The column of the stimulus's top-left corner at each place across, in pixels.
        y: Its row at each place down.
    """

    pools: Floats
    conjunctions: Floats
    x: NDArray[np.int_]
    y: NDArray[np.int_]


class Network:
    """Fragment detectors (F1), their pools (F2) and conjunction units. ``load`` and ``train`` give one.

    Stimuli are an array of shape (n, height, width), perhaps with colours or without n, or the path of anything that
    the commands read. A place is the column and row, from 0, of a stimulus's top-left corner on the retina.

    Its memory is freed by ``close``, at the end of a ``with`` block, or when nothing refers to it any more.
    """

    def __init__(self, file: File) -> None:
        self._java = call(lambda: java("python.OpenNetwork")(path(file)))
        weakref.finalize(self, _free, self._java).atexit = False

    @property
    def retina(self) -> tuple[int, int]:
        """Its width and height, in pixels."""
        width, height = self._facts()["retina"]
        return width, height

    @property
    def scale(self) -> int:
        """How many pixels make one position of F1."""
        return int(self._facts()["scale"])

    @property
    def pools(self) -> int:
        """How many pools it has."""
        return int(self._facts()["pools"])

    @property
    def labels(self) -> list[str]:
        """The label of each conjunction unit, in the order of teaching."""
        return list(self._facts()["labels"])

    def teach(self, stimuli: Stimuli, labels: Labels | None = None, at: Place = (0, 0)) -> None:
        """Shows stimuli at one place, and gives each label a conjunction unit. Earlier lessons are kept.

        If this fails or is interrupted, the network is as it was.

        Args:
            stimuli: What to teach.
            labels: Text or a number for each stimulus, or a file of labels. Stimuli in files have their own.
            at: The place.
        """
        self._call(lambda news: self._java.teach(given(stimuli, labels), position(at), news))

    def recognize(
        self,
        stimuli: Stimuli,
        at: Place | Sequence[Place] = (0, 0),
        *,
        criterion: float = 0,
        units: Literal["rate", "spiking"] = "rate",
        noise: float | None = None,
        jitter_ms: float | None = None,
        loss: float | None = None,
        duration_ms: float | None = None,
        seed: int | None = None,
    ) -> Answers:
        """Names each stimulus.

        Args:
            stimuli: What to show.
            at: A place, or a list of places at each of which every stimulus is shown.
            criterion: A label is left empty where the score is below this.
            units: The kind of unit.
            noise: For rate units, the standard deviation of the noise on a response.
            jitter_ms: For spiking units, the standard deviation of F1's spike times.
            loss: For spiking units, the share of F1's spikes that are lost.
            duration_ms: For spiking units, how long to wait for an answer.
            seed: The source of any noise, in place of the network's own. Calls with the same seed draw the same noise.
        """
        several = np.ndim(at) == 2
        kind = options(units=None if units == "rate" else units, noise=noise)
        kind += options(jitter_ms=jitter_ms, loss=loss, duration_ms=duration_ms)

        def ask(news: Any) -> str:
            positions = [position(place) for place in at] if several else [position(at)]
            chosen = java("cli.InProcess").units(*kind)
            return str(self._java.recognize(given(stimuli), positions, criterion, chosen, whole("Long", seed), news))

        said = json.loads(self._call(ask))
        shape = (-1, len(at)) if several else (-1,)
        return Answers(
            np.array(said["labels"], dtype=str).reshape(shape),
            np.array(said["scores"], dtype=float).reshape(shape),
            np.fromiter(map(tuple, said["ties"]), dtype=object).reshape(shape),
        )

    def encode(self, stimuli: Stimuli, at: Place, *, layer: Literal["f1", "f2", "conjunctions"] = "f2") -> Floats:
        """A layer's responses to each stimulus at a place.

        Returns:
            For ``f2``, an array of shape (stimulus, pool). For ``f1`` it is (stimulus, fragment type, y, x), and for
            ``conjunctions`` (stimulus, label).
        """

        def copy(news: Any) -> Floats:
            with self._java.encode(given(stimuli), position(at), layer, news) as tensor:
                cells = np.array(memoryview(tensor.bytes())) if tensor.length() else np.empty(0, np.uint8)
                return cells.view(np.float32).reshape(tuple(tensor.shape()))

        return self._call(copy)

    def record(
        self, stimuli: Stimuli, *, step: int | None = None, repeats: int = 1, noise: float = 0, seed: int | None = None
    ) -> Recording:
        """Shows each stimulus at every place of a grid, from (0, 0) on, and records the pools and conjunction units.

        Args:
            stimuli: What to show.
            step: Pixels between places. By default, the least that leaves at most 9 places along a side.
            repeats: How many times each is shown at each place.
            noise: The standard deviation of the noise on a response. With none, the repeats are all alike.
            seed: The source of the noise, in place of the network's own.
        """

        def copy(news: Any) -> Recording:
            grid = self._java.record(given(stimuli), whole("Integer", step), repeats, noise, whole("Long", seed), news)
            pools = np.array(grid.pools(), np.float32).reshape(tuple(grid.poolSides()))
            conjunctions = np.array(grid.conjunctions(), np.float32).reshape(tuple(grid.conjunctionSides()))
            y, x = (np.arange(side) * int(grid.step()) for side in pools.shape[1:3])
            return Recording(pools, conjunctions, x, y)

        return self._call(copy)

    def response_maps(
        self, stimuli: Stimuli, *, label: str | int | None = None, pool: int | None = None
    ) -> list[Floats]:
        """One unit's response to each stimulus, at every place where all of the stimulus is on the retina.

        Args:
            stimuli: What to show.
            label: That of the conjunction unit to record from. By default each stimulus gets its own label's unit, or
                else the one that answers it most.
            pool: The number of a pool to record from instead.

        Returns:
            An array of shape (y, x) for each stimulus. Its places start at (0, 0), and are ``scale`` pixels apart.
        """
        if label is not None and pool is not None:
            raise ValueError("give a label or a pool, not both")

        def copy(news: Any) -> list[Floats]:
            unit = None if pool is None else java("network.Unit$Pool")(operator.index(pool))
            unit = unit if label is None else java("network.Unit$Conjunction")(str(label))
            return [np.array(each, np.float32) for each in self._java.responseMaps(given(stimuli), unit, news)]

        return self._call(copy)

    def save(self, file: File, *, force: bool = False) -> None:
        """Saves it, whole or not at all. A file is replaced only with ``force``, and only if it is a network."""
        call(lambda: self._java.save(path(file), bool(force)))

    def close(self) -> None:
        """Frees its memory. It cannot be used after this."""
        call(lambda: self._java.close())

    def __enter__(self) -> "Network":
        return self

    def __exit__(self, *problem: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a network cannot be copied or pickled; save it, and load it again")

    def __repr__(self) -> str:
        try:
            return "<tessera.Network: {}x{} retina, {} pools, {} labels>".format(
                *self.retina, self.pools, len(self.labels)
            )
        except ValueError:
            return "<tessera.Network: closed>"

    def _facts(self) -> Any:
        return json.loads(call(lambda: str(self._java.facts())))

    def _call(self, work: Callable[[Any], T]) -> T:
        """Does work that fills a list with what the command would say, and passes that on."""

        def with_news() -> tuple[T, list[str]]:
            news = java("java.util.ArrayList")()
            return work(news), [str(sentence) for sentence in news]

        value, sentences = call(with_news)
        for sentence in sentences:
            if sentence.startswith(_WARNING):
                warnings.warn(sentence.removeprefix(_WARNING), stacklevel=3)
            else:
                print(sentence, file=sys.stderr)
        return value


def load(file: File) -> Network:
    """Opens a saved network, or a description that needs no drift, such as ``networks/classes.yaml``."""
    return Network(file)


def _free(network: Any) -> None:
    if is_here():
        network.close()
