# Li and DiCarlo (2008). Two pictures turn into each other during a saccade from one place, and not from another.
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
    - {at: [17, 17], size: 13}   # ordinary looking, which keeps the centre's own wiring
