# From raw MNIST to 98% anywhere, for little CPU time. With --set training.rule=wired, no drift is needed.
# The settings were chosen by teaching the first 50,000 training digits and testing on the other 10,000.
network:
  retina: [64, 64]
  stages:
    patches: {f1: {kind: patches, count: 2048, spacing: 2, threshold: 0.5}}
stimuli:
  kind: files
  drifting: data:mnist/train-images-idx3-ubyte.gz
  tested: data:mnist/t10k-images-idx3-ubyte.gz
training:
  frames: 4e6
test:
  at: [18, 18]
  places: 1
  curve-points: 1
  controls: []
