"""Python's values as Java takes them. Java does all the reading of arrays, and all the checking."""

import operator
import os
from typing import Any, TypeAlias, TypeGuard

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._jvm import java, spelt

File: TypeAlias = str | os.PathLike[str]
Stimuli: TypeAlias = File | ArrayLike
Labels: TypeAlias = File | ArrayLike
Place: TypeAlias = tuple[int, int]
Floats: TypeAlias = NDArray[np.float32]


def is_file(value: object) -> TypeGuard[File]:
    return isinstance(value, (str, os.PathLike))


def path(file: File) -> Any:
    return java("java.io.File")(spelt(file)).toPath()


def label_array(labels: Labels) -> NDArray[Any]:
    """pandas keeps text as objects, which a .npy file cannot hold, and a gap as NaN, which NumPy would spell out."""
    array = np.asarray(labels)
    if array.dtype.kind in "OTU":
        for index, label in enumerate(np.asarray(labels, object).flat):
            if label is None or (isinstance(label, (float, np.floating)) and np.isnan(label)):
                raise ValueError(f"labels: label {index} is missing")
    return np.asarray(array.tolist()) if array.dtype.kind in "OT" else array


def given(stimuli: Stimuli, labels: Labels | None = None) -> Any:
    if labels is not None:
        labels = path(labels) if is_file(labels) else _npy("labels", label_array(labels))
    return java("python.Given")(path(stimuli) if is_file(stimuli) else _npy("stimuli", stimuli), labels)


def position(at: Any) -> Any:
    try:
        x, y = at
        return java("core.Position")(operator.index(x), operator.index(y))
    except (TypeError, ValueError, OverflowError):
        raise ValueError(f"at: expected two whole numbers, (x, y), not {at!r}") from None


def whole(kind: str, number: int | None) -> Any:
    """Java's ``Integer`` or ``Long``, or its null."""
    return None if number is None else java(f"java.lang.{kind}")(operator.index(number))


def options(**values: object) -> list[str]:
    """A command's options. Those that are None or False are left out."""
    named = {"--" + name.replace("_", "-"): value for name, value in values.items()}
    wanted = {name: value for name, value in named.items() if value is not None and value is not False}
    return [name if value is True else f"{name}={value}" for name, value in wanted.items()]


def _npy(name: str, array: Any) -> Any:
    file = java("io.NpyInMemory")(name)
    np.save(file, array)
    return file
