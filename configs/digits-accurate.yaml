# From raw MNIST to 98.8% anywhere. Beside digits-quick.yaml it has a third size of patch, and distorted digits.
# The settings were chosen by teaching the first 50,000 training digits and testing on the other 10,000.
network:
  retina: [64, 64]
  stages:
    fine: {f1: {kind: patches, count: 1024, spacing: 1, threshold: 0.5}}
    medium: {f1: {kind: patches, count: 1024, spacing: 2, threshold: 0.5}}
    coarse: {f1: {kind: patches, count: 1024, spacing: 3, threshold: 0.5}}
  conjunctions: {passes: 10, rate: 8, dropout: 0.5}
stimuli:
  kind: files
  drifting: data:mnist/train-images-idx3-ubyte.gz
  tested: data:mnist/t10k-images-idx3-ubyte.gz
  distortions: 1   # each training digit is also taught a little distorted
training:
  frames: 8e5
test:
  at: [18, 18]
  places: 1
  curve-points: 1
  controls: []
