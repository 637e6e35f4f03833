"""The network of configs/spiking-benchmark.yaml in Brian2's C++ standalone mode, as a peer for the benchmark.

usage: brian2_benchmark.py SCALE equal|unequal

With `unequal`, each fixed weight is drawn uniformly from half to one and a half times its mean, as tessera does
with `--set network.weight-spread=0.5`. The last line is `seconds S spikes N`: the CPU time of the simulation alone,
on one thread, and the spikes of the excitatory cells. The line before it has the time to build and compile.

Brian2 2.8 needs a NumPy before 2.4, and a C++ compiler that takes GCC's options.

The model is written for speed, not as Brian2's tutorials would write it:

- Everything is a 32-bit float, and constants are folded into plain numbers in ms, mV, nS, pF and pA.
- The update of the cells has no branch, so the compiler vectorises it. Brian2's own refractoriness would stop that.
- STDP traces are kept for each cell, not for each synapse.
- The plastic synapses are stored in order of their target, because the targets fire far more often than the sources.
- Where weights are equal, a population has one conductance for all its cells, so a spike crosses one synapse.
"""

import sys
import tempfile
import time

import brian2 as b2
import numpy as np

STEP_MS = 0.02
TRANSFORMS = 20
TRANSFORM_MS = 100
REFRACTORY_STEPS = 100
SPREAD = 0.5
# Brian2 writes numbers as doubles even in a model of floats, so the last option is needed to keep the sums in floats.
FAST_MATH = ["-O3", "-march=native", "-ffast-math", "-flto", "-funroll-loops", "-fsingle-precision-constant"]

EXCITATORY = {"cells": 400, "capacitance": 500, "leak": 25, "rest": -74, "reset": -57}
INHIBITORY = {"cells": 100, "capacitance": 214, "leak": 18, "rest": -82, "reset": -58}
# The time constant of everything that decays: conductances, and the two traces of STDP.
TAU_MS = {"g_forward": 150, "g_exc": 2, "g_inh": 5, "before": 15, "after": 25}


def decay(names):
    return "".join(f"{name} *= {1 - STEP_MS / TAU_MS[name]}\n" for name in names)


def floats(names):
    return "".join(f"{name} : 1\n" for name in names)


def population(kind, scale, current, own, pool=None, on_spike=""):
    """Cells driven by an expression for the current. They keep the variables in `own`, and read the pool's."""
    shared = ["g_exc", "g_inh"] if pool is not None else []
    cells = b2.NeuronGroup(
        kind["cells"] * scale,
        floats(["v", "held", "spike_count", *own]) + "".join(f"{name} : 1 (linked)\n" for name in shared),
        threshold="v > -53",
        reset=f"v = {kind['reset']}; held = {REFRACTORY_STEPS - 1}; spike_count += 1\n{on_spike}",
    )
    for name in shared:
        setattr(cells, name, b2.linked_var(pool, name))
    cells.v = kind["rest"]
    change = f"{STEP_MS / kind['capacitance']} * ({kind['leak']} * ({kind['rest']} - v) + {current})"
    euler = f"v += int(held <= 0) * {change}\nheld -= 1\n" + decay(name for name in own if name in TAU_MS)
    cells.run_regularly(euler, when="groups")
    return cells


def synapses(source, target, **behaviour):
    all_to_all = b2.Synapses(source, target, **behaviour)
    all_to_all.connect()
    return all_to_all


def layer(scale, equal, current, own, on_spike):
    """Excitatory cells, then all that makes them compete: the inhibitory cells and the fixed synapses."""
    to_inhibitory, among_inhibitory, to_excitatory = 5 / scale, 5 / scale, 1.5 / scale
    if equal:
        pool = b2.NeuronGroup(1, floats(["g_exc", "g_inh"]))
        pool.run_regularly(decay(["g_exc", "g_inh"]), when="after_groups")
        excitatory = population(
            EXCITATORY, scale, f"{current} + {to_excitatory} * g_inh * (-70 - v)", own, pool, on_spike
        )
        inhibitory = population(INHIBITORY, scale, f"{among_inhibitory} * g_inh * (-70 - v) - g_exc * v", [], pool)
        return excitatory, [
            pool,
            inhibitory,
            synapses(excitatory, pool, on_pre=f"g_exc_post += {to_inhibitory}"),
            synapses(inhibitory, pool, on_pre="g_inh_post += 1"),
        ]
    excitatory = population(EXCITATORY, scale, f"{current} + g_inh * (-70 - v)", [*own, "g_inh"], None, on_spike)
    inhibitory = population(INHIBITORY, scale, "g_inh * (-70 - v) - g_exc * v", ["g_exc", "g_inh"])
    parts = [inhibitory]
    for source, target, conductance, mean in [
        (excitatory, inhibitory, "g_exc", to_inhibitory),
        (inhibitory, inhibitory, "g_inh", among_inhibitory),
        (inhibitory, excitatory, "g_inh", to_excitatory),
    ]:
        fixed = synapses(source, target, model="w : 1 (constant)", on_pre=f"{conductance}_post += w")
        fixed.w = mean * np.random.uniform(1 - SPREAD, 1 + SPREAD, len(source) * len(target))
        parts.append(fixed)
    return excitatory, parts


def build(scale, equal, folder):
    """Writes and compiles the simulation, and returns the excitatory cells of each layer."""
    b2.set_device("cpp_standalone", build_on_run=False)
    b2.prefs.core.default_float_dtype = np.float32
    b2.prefs.codegen.cpp.extra_compile_args_gcc = ["-w", "-std=c++11", *FAST_MATH]
    b2.prefs.codegen.cpp.extra_link_args = FAST_MATH
    b2.prefs.devices.cpp_standalone.extra_make_args_unix = ["-j2"]
    b2.defaultclock.dt = STEP_MS * b2.ms
    np.random.seed(1)

    first, first_parts = layer(scale, equal, "injected", ["injected", "before"], "before += 0.5 * (1 - before)")
    second, second_parts = layer(scale, equal, "-g_forward * v", ["g_forward", "after"], "after += 0.5 * (1 - after)")
    first.run_regularly(
        f"injected = 1000 * int(i // {20 * scale} == int(t / ({TRANSFORM_MS} * ms) + 0.5))", dt=TRANSFORM_MS * b2.ms
    )
    plastic = b2.Synapses(
        first,
        second,
        model="w : 1",
        on_pre=f"g_forward_post += {1.25 / scale} * w; w -= 0.1 * w * after_post",
        on_post="w += 0.1 * (1 - w) * before_pre",
    )
    plastic.connect(i=np.tile(np.arange(len(first)), len(second)), j=np.repeat(np.arange(len(second)), len(first)))
    plastic.w = np.random.random(len(first) * len(second))
    network = b2.Network(first, second, first_parts, second_parts, plastic)
    network.run(TRANSFORMS * TRANSFORM_MS * b2.ms, namespace={})
    b2.device.build(directory=folder, run=False)
    return first, second


def main():
    if len(sys.argv) != 3 or sys.argv[2] not in ("equal", "unequal"):
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        layers = build(int(sys.argv[1]), sys.argv[2] == "equal", folder)
        built = time.perf_counter()
        b2.device.run(with_output=False)
        whole = time.perf_counter() - built
        spikes = sum(int(cells.spike_count[:].sum()) for cells in layers)
    print(f"by the clock: {built - start:.1f} s to write and compile, {whole:.2f} s to connect, simulate and save")
    print(f"seconds {b2.device._last_run_time:.4f} spikes {spikes}")


if __name__ == "__main__":
    main()
