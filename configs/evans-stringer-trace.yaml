# Evans and Stringer (2012), "trace" learning: the views of a stimulus drive different input cells, and
# spike-timing-dependent plasticity links them because they are shown close together in time.
experiment: evans-stringer
network: ../networks/evans-stringer-trace.yaml
step-ms: 0.02
seeds: 5
stimuli: {count: 2, transforms: 10, cells: 20, shift: 20, current-pa: 1000}
training: {epochs: 20, transform-ms: 100, order: jumping}
test: {transform-ms: 250}
controls: [sequential, interleaved, shuffled]
