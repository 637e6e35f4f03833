"""Writes the spikes, voltages and weights that Brian2Test holds the spiking engine to.

    python src/bench/brian2_reference.py

The network is small and noiseless, and has one of everything: timed input, injected current, conductances,
currents of both signs, each kind of wiring, delays, and STDP. Brian2Test builds the same one.
"""

import csv
from pathlib import Path

import brian2 as b2
from brian2 import ms, mV, nS, pF

FOLDER = Path(__file__).resolve().parents[1] / "test/resources/org/tessera/spiking"
STEP = 0.1 * ms
WATCHED = 2

MEMBRANE = """
dv/dt = (leak*(rest - v) + fast*(0*mV - v) + slow*(-70*mV - v) + current + injected) / capacitance
    : volt (unless refractory)
dfast/dt = -fast / (2*ms) : siemens
dslow/dt = -slow / (5*ms) : siemens
dcurrent/dt = -current / (8*ms) : amp
injected : amp
"""


def population(name, size, capacitance_pf, leak_ns, rest_mv, reset_mv, refractory_ms):
    constants = {"capacitance": capacitance_pf * pF, "leak": leak_ns * nS, "rest": rest_mv * mV, "low": reset_mv * mV}
    group = b2.NeuronGroup(
        size,
        MEMBRANE,
        threshold="v > -53*mV",
        reset="v = low",
        refractory=refractory_ms * ms,
        method="euler",
        namespace=constants,
        name=name,
    )
    group.v = rest_mv * mV
    return group


def connect(source, target, effect, delay_ms, condition=True):
    synapses = b2.Synapses(source, target, on_pre=effect, delay=delay_ms * ms)
    synapses.connect(condition)
    return synapses


def write(name, header, rows):
    with open(FOLDER / name, "w", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([header, *rows])


def main():
    b2.prefs.codegen.target = "numpy"
    b2.defaultclock.dt = STEP
    pulses = [(cell, 5 + 3 * cell + k * (17 + cell)) for cell in range(8) for k in range(15)]
    timed = b2.SpikeGeneratorGroup(8, [cell for cell, _ in pulses], [time for _, time in pulses] * ms)
    first = population("first", 8, 500, 25, -74, -57, 2)
    second = population("second", 6, 500, 25, -74, -57, 2)
    brake = population("brake", 3, 214, 18, -82, -58, 1.5)

    plastic = b2.Synapses(
        first,
        second,
        """w : 1
           dbefore/dt = -before / (15*ms) : 1 (event-driven)
           dafter/dt = -after / (25*ms) : 1 (event-driven)""",
        on_pre="fast_post += 30*nS * w; w -= 0.1 * w * after; before += 0.5 * (1 - before)",
        on_post="w += 0.1 * (1 - w) * before; after += 0.5 * (1 - after)",
        delay=1.5 * ms,
    )
    plastic.connect()
    plastic.w = "((7*i + 3*j) % 10 + 0.5) / 10"
    fixed = [
        connect(timed, first, "current_post += 600*pA", 0.3, "i == j"),
        connect(second, brake, "fast_post += (30 + 4*i) * nS", 0, "i % 3 == j"),
        connect(brake, second, "slow_post += 12*nS", 1),
        connect(brake, first, "current_post -= 90*pA", 2, "j % 2 == i % 2"),
    ]

    spikes = [b2.SpikeMonitor(group) for group in (first, second, brake)]
    voltage = b2.StateMonitor(second, "v", record=WATCHED, dt=1 * ms)
    network = b2.Network(timed, first, second, brake, plastic, fixed, spikes, voltage)
    first.injected = "(450 + 30*i) * pA"
    network.run(250 * ms)
    first.injected = "(700 - 40*i) * pA"
    network.run(250 * ms)

    write(
        "brian2-spikes.csv",
        ["group", "cell", "step"],
        [
            (monitor.source.name, cell, round(float(time / STEP)))
            for monitor in spikes
            for cell, time in zip(monitor.i, monitor.t)
        ],
    )
    write(
        "brian2-weights.csv",
        ["source", "target", "weight"],
        [(source, target, f"{weight:.8f}") for source, target, weight in zip(plastic.i[:], plastic.j[:], plastic.w[:])],
    )
    write(
        "brian2-voltage.csv",
        ["time_ms", "voltage_mv"],
        [(round(time), f"{value:.5f}") for time, value in zip(voltage.t[1:] / ms, voltage.v[0][1:] / mV)],
    )


if __name__ == "__main__":
    main()
