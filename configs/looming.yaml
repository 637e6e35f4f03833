# Pools are learned from unlabelled MNIST digits that grow and shrink as they drift. The ten classes are taught at one
# size and place, and the test digits are shown at random places in five sizes.
experiment: looming
network: ../networks/levels.yaml
stimuli:
  kind: files
  drifting: data:mnist/train-images-idx3-ubyte.gz   # also taught, with the labels beside it
  tested: data:mnist/t10k-images-idx3-ubyte.gz
training:
  looming: [28, 112]   # the smallest and largest size, in pixels
  frames: 3e6
test:
  at: [4, 36]
  size: 56
  sizes: [28, 40, 56, 80, 112]
