# As digits.yaml, with fragments at three resolutions.
network: ../networks/patches-deep.yaml
stimuli:
  kind: files
  drifting: data:mnist/train-images-idx3-ubyte.gz
  tested: data:mnist/t10k-images-idx3-ubyte.gz
  distortions: 1   # each training digit is also taught a little distorted
training:
  frames: 2e6
test:
  at: [2, 18]
  places: 1
  curve-points: 3
  controls: [wired, untrained, template]
