# Evans and Stringer (2012), "continuous transformation": spike-timing-dependent plasticity links the views of a
# stimulus because successive views drive mostly the same input cells.
experiment: evans-stringer
network: ../networks/evans-stringer-ct.yaml
step-ms: 0.02
seeds: 5
stimuli: {count: 2, transforms: 13, cells: 56, shift: 12, current-pa: 1000}
training: {epochs: 10, transform-ms: 100, order: sequential}
test: {transform-ms: 250}
controls: [jumping, interleaved, shuffled]
