# From raw MNIST to 98.5% anywhere, for little CPU time. With --set training.rule=wired, no drift is needed.
# The settings were chosen by teaching the first 50,000 training digits and testing on the other 10,000.
network:
  retina: [64, 64]
  stages:
    fine: {f1: {kind: patches, count: 1024, spacing: 1}}
    coarse: {f1: {kind: patches, count: 1024, spacing: 3}}
  conjunctions: {passes: 10, dropout: 0.5}
stimuli:
  kind: files
  drifting: data:mnist/train-images-idx3-ubyte.gz
  tested: data:mnist/t10k-images-idx3-ubyte.gz
training:
  frames: 6e5
test:
  at: [18, 18]
  places: 1
  curve-points: 1
  controls: []
