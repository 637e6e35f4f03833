"""tessera from Python: NumPy arrays in and out of one running copy of the program.

    net = tessera.train(pictures)
    net.teach(pictures, labels, at=(2, 2))
    answers = net.recognize(pictures, at=(9, 9))

The program is found through TESSERA_HOME, or ``tessera`` on the PATH, and starts at the first call. Bad input raises
ValueError with the message that the command gives. Ctrl-C stops any call.
"""

from ._commands import Features, Result, run, train
from ._network import Answers, Network, Recording, load
from ._version import VERSION as __version__

__all__ = ["Answers", "Features", "Network", "Recording", "Result", "__version__", "load", "run", "train"]
