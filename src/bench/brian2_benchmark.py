"""The network of configs/spiking-benchmark.yaml in Brian2's C++ standalone mode, as a peer for the benchmark.

usage: brian2_benchmark.py SCALE REPEATS

It runs on one thread and only counts spikes. Building the network, and compiling the C++, are not timed.
"""

import statistics
import sys
import tempfile

import brian2 as b2
import numpy as np
from brian2 import ms, mV, nA, nS, pF

STEP_MS = 0.02
TRANSFORMS = 20
TRANSFORM_MS = 100
SIMULATED_SECONDS = TRANSFORMS * TRANSFORM_MS / 1000

EXCITATORY = {"c_m": 500 * pF, "g_leak": 25 * nS, "v_rest": -74 * mV, "v_low": -57 * mV, "tau_exc": 150 * ms}
INHIBITORY = {"c_m": 214 * pF, "g_leak": 18 * nS, "v_rest": -82 * mV, "v_low": -58 * mV, "tau_exc": 2 * ms}
MEMBRANE = """
dv/dt = (g_leak*(v_rest - v) + g_exc*(0*mV - v) + g_inh*(-70*mV - v) {injected}) / c_m : volt (unless refractory)
dg_exc/dt = -g_exc / tau_exc : siemens
dg_inh/dt = -g_inh / (5*ms) : siemens
"""
TRACES = """
w : 1
dbefore/dt = -before / (15*ms) : 1 (event-driven)
dafter/dt = -after / (25*ms) : 1 (event-driven)
"""


def population(size, constants, injected=""):
    group = b2.NeuronGroup(
        size,
        MEMBRANE.format(injected=injected),
        threshold="v > -53*mV",
        reset="v = v_low",
        refractory=2 * ms,
        method="euler",
        namespace=constants,
    )
    group.v = constants["v_rest"]
    return group


def all_to_all(source, target, **behaviour):
    synapses = b2.Synapses(source, target, **behaviour)
    synapses.connect()
    return synapses


def competition(excitatory, scale):
    """A layer's inhibitory pool and its synapses."""
    pool = population(100 * scale, INHIBITORY)
    return [
        pool,
        all_to_all(excitatory, pool, on_pre=f"g_exc_post += {5 / scale}*nS"),
        all_to_all(pool, pool, on_pre=f"g_inh_post += {5 / scale}*nS"),
        all_to_all(pool, excitatory, on_pre=f"g_inh_post += {1.5 / scale}*nS"),
    ]


def time_brian2(scale, repeats, folder):
    """The seconds of each repeat, and the excitatory spikes."""
    b2.set_device("cpp_standalone", build_on_run=False)
    b2.defaultclock.dt = STEP_MS * ms
    b2.seed(1)
    bands = b2.TimedArray(np.repeat(np.eye(TRANSFORMS), 20 * scale, axis=1) * nA, dt=TRANSFORM_MS * ms)
    first = population(400 * scale, {**EXCITATORY, "bands": bands}, "+ bands(t, i)")
    second = population(400 * scale, EXCITATORY)
    plastic = all_to_all(
        first,
        second,
        model=TRACES,
        on_pre=f"g_exc_post += {1.25 / scale}*nS * w; w -= 0.1 * w * after; before += 0.5 * (1 - before)",
        on_post="w += 0.1 * (1 - w) * before; after += 0.5 * (1 - after)",
    )
    plastic.w = "rand()"
    counters = [b2.SpikeMonitor(layer, record=False) for layer in (first, second)]
    network = b2.Network(first, second, plastic, counters, competition(first, scale), competition(second, scale))
    network.run(SIMULATED_SECONDS * b2.second, namespace={})
    b2.device.build(directory=folder, run=False)
    seconds = []
    for _ in range(repeats):
        b2.device.run(with_output=False)
        seconds.append(b2.device._last_run_time)
    return seconds, sum(int(counter.num_spikes) for counter in counters)


def main():
    scale, repeats = map(int, sys.argv[1:])
    with tempfile.TemporaryDirectory() as folder:
        seconds, spikes = time_brian2(scale, repeats, folder)
    print(f"seconds {statistics.median(seconds):.4f} spikes {spikes} step_ms {STEP_MS}")


if __name__ == "__main__":
    main()
