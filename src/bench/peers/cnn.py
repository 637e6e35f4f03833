"""A small convolutional network for MNIST in PyTorch, on one thread, as a peer for the benchmark.

usage: cnn.py MNIST_FOLDER EXAMPLES SEED test|held-out

Its invariance is wired: the weights are shared, and the last layer takes a maximum over all places. So it can be taught
small centred digits, EXAMPLES in all, and is then tested on digits that lie anywhere on 64×64. With "held-out", the
last 10,000 training digits are kept from it and stand in for the test digits, so that settings can be chosen on them.
"""

import gzip
import sys
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

DIGIT, RETINA = 28, 64
MARGIN = 4  # blank pixels round a taught digit, so that the network learns nothing from the picture's edge
BATCH = 64
TOP_RATE = 6e-3
HELD_OUT = 10_000


def read(folder, part):
    def contents(name, header):
        return torch.from_numpy(np.frombuffer(gzip.decompress((folder / name).read_bytes()), np.uint8)[header:].copy())

    digits = contents(f"{part}-images-idx3-ubyte.gz", 16).view(-1, 1, DIGIT, DIGIT)
    return digits, contents(f"{part}-labels-idx1-ubyte.gz", 8).long()


def build():
    # With no bias, a blank ground stays 0 in every layer, as the padding is, whatever the picture's size.
    # Pooling before the ReLU gives the same answer as after it, for less work.
    return nn.Sequential(
        *(nn.Conv2d(1, 16, 5, padding=2, bias=False), nn.MaxPool2d(2), nn.ReLU()),
        *(nn.Conv2d(16, 32, 5, padding=2, bias=False), nn.MaxPool2d(2), nn.ReLU()),
        *(nn.Conv2d(32, 64, 3, padding=1, bias=False), nn.AdaptiveMaxPool2d(1), nn.ReLU()),
        nn.Flatten(),
        nn.Linear(64, 10),
    ).to(memory_format=torch.channels_last)


def scores(network, pictures):
    """Numbers of 16 bits are quicker, but only on a processor that has instructions for them."""
    with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
        return network(pictures / 255).float()


def teach(network, digits, labels, examples):
    epochs = [torch.randperm(len(digits)) for _ in range(examples // len(digits) + 1)]
    batches = torch.cat(epochs)[:examples].split(BATCH)
    optimiser = torch.optim.Adam(network.parameters(), fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, TOP_RATE, total_steps=len(batches))
    for batch in batches:
        pictures = functional.pad(digits[batch], [MARGIN] * 4)
        functional.cross_entropy(scores(network, pictures), labels[batch]).backward()
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()


def anywhere(digits):
    retinas = torch.zeros(len(digits), 1, RETINA, RETINA)
    for retina, digit, (x, y) in zip(retinas, digits, torch.randint(RETINA - DIGIT + 1, (len(digits), 2)).tolist()):
        retina[:, y : y + DIGIT, x : x + DIGIT] = digit
    return retinas


@torch.inference_mode()
def accuracy(network, digits, labels):
    answers = [scores(network, anywhere(some)).argmax(1) for some in digits.split(BATCH)]
    return (torch.cat(answers) == labels).sum().item() / len(labels)


def main():
    folder, examples, seed, tested = sys.argv[1:]
    torch.set_num_threads(1)
    torch.manual_seed(int(seed))
    taught = read(Path(folder), "train")
    if tested == "held-out":
        taught, test = [part[:-HELD_OUT] for part in taught], [part[-HELD_OUT:] for part in taught]
    else:
        test = read(Path(folder), "t10k")
    network = build()
    teach(network, *taught, int(examples))
    print(f"accuracy {accuracy(network, *test):.4f}")


if __name__ == "__main__":
    main()
