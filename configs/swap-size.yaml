# Li and DiCarlo (2010). Two pictures are exchanged whenever they grow or shrink from one particular size. The test is
# whether the network then confuses them at that size only.
experiment: swap
network:
  retina: [64, 64]
  scale: 2
  levels: 7
  stages:
    patches: {f1: {kind: patches, count: 512, samples: 7, spacing: 1}}
stimuli:             # or give --stimuli, with pictures of any size
  kind: pictures
  familiar: 500
training:
  looming: [16, 64]
  frames: 5e5
swap:
  centre: {at: [16, 16], size: 32}
  places:
    - {at: [24, 24], size: 16}
    - {at: [0, 0], size: 64}
    - {at: [0, 16], size: 32}   # never swapped, so that the centre mostly sees normal exposures
  exposures: [5, 10, 15, 20, 25, 30, 40, 60, 80]
seeds: 3
