# Li and DiCarlo (2010). Two pictures turn into each other as they change from one size, and not from another.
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
    - {at: [0, 16], size: 32}   # ordinary looking, which keeps the centre's own wiring
  exposures: [5, 10, 15, 20, 25, 30, 40, 60, 80]
seeds: 3
