# Pools learned from unlabelled MNIST digits; classes taught at one place; the test digits shown anywhere.
network: ../networks/patches.yaml
stimuli:
  kind: files
  drifting: data:mnist/train-images-idx3-ubyte.gz   # also taught, with the labels beside it
  tested: data:mnist/t10k-images-idx3-ubyte.gz
training:
  rule: contiguity
  frames: 3e6
test:
  at: [2, 18]
  places: 1
