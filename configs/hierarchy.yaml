# 10×10 binary patches that 3×3 fragments confuse, told apart by a second stage of 5×5 fragments (§2.2).
experiment: confusions
network: ../networks/hierarchy.yaml
stimuli:
  kind: photographs
  drifting: data:photos   # any folder of images; with null, dead leaves are generated
  sigma: 2
  patch: 10
  novel: 20000
training:
  path: window
  frames: 15e5
test:
  at: [0, 0]
  places: 1
  controls: [wired, shuffled]
