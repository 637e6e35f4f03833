# For learning from photographs that fill the whole retina. Its fragments are small grey patches.
retina: [24, 24]
stages:
  patches:
    f1: {kind: patches, count: 512, samples: 5, spacing: 1, threshold: 0}
