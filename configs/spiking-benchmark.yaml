# Two simulated seconds of the trace network, learning. src/bench/brian2_benchmark.py times the same in Brian2.
# Add --set network.weight-spread=0.5 to give every fixed synapse a weight of its own.
experiment: spiking-benchmark
network: ../networks/spiking-benchmark.yaml
step-ms: 0.02
stimuli: {count: 1, transforms: 20, cells: 20, shift: 20, current-pa: 1000}
training: {transform-ms: 100}
scale: 1      # this many times the cells, each synapse that much weaker
