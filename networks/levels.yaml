# Pictures of 28 to 112 pixels. F1 is replicated over size as well as position.
retina: [128, 128]
scale: 2         # at the finest level, F1 has one position for every 2×2 pixels
levels: 9        # each a third of an octave coarser than the last
stages:
  patches:
    f1:
      kind: patches
      count: 2048
      samples: 7
      spacing: 1
      exhaustive: true   # slower than searching in groups, but half a point better at the largest size
conjunctions:
  passes: 6
