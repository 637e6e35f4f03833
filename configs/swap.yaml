# Li and DiCarlo (2008). Two pictures are exchanged whenever an eye movement brings them to the centre from one
# particular place. The test is whether the network then confuses them at that place only.
experiment: swap
network:
  retina: [48, 32]
  stages:
    patches: {f1: {kind: patches, count: 512, samples: 5, spacing: 1}}
stimuli:             # or give --stimuli, with pictures of any size
  kind: pictures
  side: 13
swap:
  centre: {at: [17, 1], size: 13}
  places:
    - {at: [1, 1], size: 13}
    - {at: [33, 1], size: 13}
    - {at: [17, 17], size: 13}   # never swapped, so that the centre mostly sees normal exposures
