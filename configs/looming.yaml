# Pools learned from unlabelled MNIST digits that loom and recede as they drift. Classes are taught at one size and
# place, and the test digits are shown at any place and five sizes.
experiment: looming
network: ../networks/levels.yaml
stimuli:
  kind: files
  drifting: data:mnist/train-images-idx3-ubyte.gz   # also taught, with the labels beside it
  tested: data:mnist/t10k-images-idx3-ubyte.gz
training:
  looming: [28, 112]   # pixels
  frames: 3e6
test:
  at: [4, 36]
  size: 56
  sizes: [28, 40, 56, 80, 112]
