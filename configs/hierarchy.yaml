# Tests whether a second stage of 5×5 fragments tells apart black-and-white patches that have the same 3×3 fragments, as
# §2.2 of the paper proposes.
experiment: confusions
network: ../networks/hierarchy.yaml
stimuli:
  kind: photographs
  drifting: data:photos   # any folder of images; with null, pictures of random discs are generated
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
