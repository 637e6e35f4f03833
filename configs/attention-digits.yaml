# The network is taught MNIST digits at one place, and then searches scenes that hold three new ones.
experiment: attention
network:
  retina: [72, 72]
  stages:
    patches:
      f1: {kind: patches, count: 512}
stimuli:
  kind: files
  drifting: data:mnist/t10k-images-idx3-ubyte.gz
  held-out: 0.1
training:
  frames: 15e5
taught-at: [2, 2]
shapes: 3
scenes: 200
tolerance: 2
curves:
  clutter: [0, 2, 5, 10]
  window-clutter: 10
  occlusion: [0, 0.2, 0.3, 0.4, 0.5]
