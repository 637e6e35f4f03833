"""``train`` and ``run``, which are the commands themselves, done in this process."""

import hashlib
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import jpype
import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._jvm import call, java, spelt, start
from ._network import Network
from ._values import File, Floats, Labels, Stimuli, is_file, label_array, options, path

T = TypeVar("T")

Features: TypeAlias = Callable[[Floats], ArrayLike]
"""Another model. It takes pictures of the retina, (n, height, width) from 0 to 1, and gives features, (n, ...)."""


@dataclass(frozen=True, eq=False)
class Result:
    """What an experiment found.

    Attributes:
        metrics: The numbers of ``summary.json``, such as ``accuracy``.
        seconds: How long each part of the work took.
        tables: Each table, as an array for each column. The first is the headline. ``pandas.DataFrame`` takes one.
    """

    metrics: dict[str, float]
    seconds: dict[str, float] = field(repr=False)
    tables: dict[str, dict[str, NDArray[Any]]] = field(repr=False)


def train(
    config: Stimuli | None = None,
    stimuli: Stimuli | None = None,
    *,
    movie: bool = False,
    settings: Mapping[str, object] | None = None,
    seed: int | None = None,
    out: File | None = None,
    force: bool = False,
    quiet: bool = False,
) -> Network:
    """Learns fragments and pools from drift, with no labels, as ``tessera train`` does.

    Args:
        config: A ``.yaml`` file. Anything else in this place is the stimuli, and tessera then chooses the network.
        stimuli: Pictures or a movie, as an array or a path, in place of the config's.
        movie: Whether an array, or a folder of images, is the frames of a film, whose own motion is to teach.
        settings: Keys of the config to change, as in ``{"training.frames": 1e6}``.
        seed: The source of all randomness, in place of the config's.
        out: A file to save the network in. With one, training that was stopped goes on from its last checkpoint. If
            tessera chose the network, its config and any array of stimuli are saved beside it.
        force: Whether to replace a network that is there.
        quiet: Whether to show no progress.
    """
    with _Command(config, stimuli, movie) as command:
        file = command.output if out is None else out
        with command.keeping(command.stimuli(), out if command.is_chosen else None) as source:
            words = command.words(source, settings, seed=seed, out=spelt(file), force=force, quiet=quiet)
            words = options(checkpoint_every=1e6 if out is None else None) + words
            command.call(lambda tessera: tessera.train(*words))
        return Network(file)


def run(
    config: Stimuli | None = None,
    stimuli: Stimuli | None = None,
    labels: Labels | None = None,
    *,
    rivals: Mapping[str, Features] | None = None,
    movie: bool = False,
    settings: Mapping[str, object] | None = None,
    seed: int | None = None,
    out: File | None = None,
    force: bool = False,
    quiet: bool = False,
) -> Result:
    """Does a whole experiment, with its controls, as ``tessera run`` does.

    Args:
        config: A ``.yaml`` file. Anything else in this place is the stimuli, and tessera then chooses the network.
        stimuli: Pictures or a movie, as an array or a path, in place of the config's. A share is held out and tested.
        labels: Text or a number for each picture of an array.
        rivals: Other models, by name. Each takes the same lessons and trials, and is scored beside the controls.
        movie: Whether an array, or a folder of images, is the frames of a film, whose own motion is to teach.
        settings: Keys of the config to change, as in ``{"training.frames": 1e6}``.
        seed: The source of all randomness, in place of the config's.
        out: A folder for the report, tables, figures and network. An array of stimuli is saved beside it, so that its
            config can be run again. With no folder, nothing is kept.
        force: Whether to replace an earlier result there.
        quiet: Whether to show no progress.
    """
    if not (config is None or is_file(config)) and labels is None:
        config, stimuli, labels = None, config, stimuli
    with _Command(config, stimuli, movie) as command, command.keeping(command.stimuli(labels), out) as source:
        folder = spelt(command.output if out is None else out)
        words = command.words(source, settings, seed=seed, out=folder, force=force, quiet=quiet)

        def work(tessera: Any) -> str:
            others = java("java.util.ArrayList")([_rival(name, model) for name, model in (rivals or {}).items()])
            return str(java("python.Json").of(tessera.run(others, *words)))

        found = json.loads(command.call(work))
    tables = {name: {key: _column(cells) for key, cells in table.items()} for name, table in found["tables"].items()}
    return Result(found["metrics"], found["seconds"], tables)


class _Command:
    """One use of a command. A config names files, so arrays and unwanted output go in a temporary folder."""

    def __init__(self, config: Stimuli | None, stimuli: Stimuli | None, movie: bool) -> None:
        named = is_file(config) and Path(config).suffix.lower() in (".yaml", ".yml")
        if not named and stimuli is None:
            config, stimuli = None, config
        if config is not None and not is_file(config):
            raise ValueError("expected a config before the stimuli, not an array; training takes no labels")
        start()
        self._config = config
        self.is_chosen = config is None
        self._stimuli = stimuli
        self._settings: dict[str, object] = {"training.path": "recorded"} if movie else {}
        self._folder = Path(tempfile.mkdtemp(prefix="tessera-"))
        self.output = self._folder / "output"

    def __enter__(self) -> "_Command":
        return self

    def __exit__(self, *problem: object) -> None:
        shutil.rmtree(self._folder)

    def stimuli(self, labels: Labels | None = None) -> File | None:
        """The file of stimuli, which is written now if they are an array."""
        stimuli: Any = self._stimuli
        if stimuli is None or is_file(stimuli):
            if labels is not None:
                raise ValueError("labels go with an array of pictures; stimuli in files have their own")
            return stimuli
        file = self._folder / "stimuli.npz"
        if labels is None:
            np.savez(file, pictures=stimuli)
        else:
            np.savez(file, pictures=stimuli, labels=label_array(labels))
        return file

    @contextmanager
    def keeping(self, source: File | None, out: File | None) -> Iterator[File | None]:
        """Puts an array's file beside output whose config names it. Its name is its digest, so it replaces no other."""
        if out is None or source is None or Path(source).parent != self._folder:
            yield source
            return
        digest = hashlib.sha256(np.memmap(source, mode="r").data).hexdigest()[:12]
        kept = Path(f"{os.path.abspath(spelt(out))}-stimuli-{digest}.npz")
        is_new = not kept.exists()
        if is_new:
            content = java("io.Output$Content") @ (lambda draft: shutil.copy(source, str(draft)))
            call(lambda: java("io.Output").file(path(kept), False).write(content))
        try:
            yield kept
        except BaseException:
            if is_new:
                kept.unlink()
            raise

    def words(self, stimuli: File | None, settings: Mapping[str, object] | None, **others: object) -> list[str]:
        """The command's arguments."""
        data = os.environ.get("TESSERA_DATA")
        words = options(stimuli=stimuli and spelt(stimuli), data=spelt(data) if data else None, **others)
        words += [f"--set={key}={_yaml(value)}" for key, value in {**self._settings, **(settings or {})}.items()]
        return words if self._config is None else [*words, "--", spelt(self._config)]

    def call(self, work: Callable[[Any], T]) -> T:
        """Does the work, and shows the command's messages as they come. None of them names the temporary folder."""
        tessera = java("cli.InProcess")()
        folder = f"{self._folder}{os.sep}"
        java("java.lang.System").setProperty("user.dir", os.getcwd())

        def relay() -> None:
            for line in str(tessera.takeMessages()).splitlines():
                if str(self.output) not in line:
                    print(line.replace(folder, ""), file=sys.stderr)

        try:
            return call(lambda: work(tessera), relay)
        except ValueError as problem:
            if folder in str(problem):
                raise ValueError(str(problem).replace(folder, "")) from None
            raise


def _yaml(value: object) -> str:
    """Text is YAML already, as it is after --set. JSON is YAML too."""

    def plain(other: Any) -> Any:
        return os.fspath(other) if isinstance(other, os.PathLike) else np.asarray(other).tolist()

    return value if isinstance(value, str) else json.dumps(value, default=plain, ensure_ascii=False)


def _rival(name: str, model: Features) -> Any:
    def features(retinas: Any) -> Any:
        size = retinas[0].size()
        pictures = np.array([retina.greys() for retina in retinas], np.float32)
        rows = np.atleast_1d(model(pictures.reshape(-1, size.height(), size.width())))
        # A cast would drop imaginary parts, and JPype crashes on an empty array.
        if rows.dtype.kind not in "biuf" or rows.size == 0:
            raise ValueError(f"the rival '{name}' must give real numbers, not {rows.dtype} of the shape {rows.shape}")
        return jpype.JArray.of(np.ascontiguousarray(rows.reshape(len(rows), -1), np.float32))

    return java("experiment.Rival")(name, features)


def _column(cells: list[Any]) -> NDArray[Any]:
    return np.array([np.nan if cell is None else cell for cell in cells])
