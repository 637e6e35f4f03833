# For learning from film, which fills the whole retina. Its fragments are small grey patches.
retina: [24, 24]
stages:
  patches:
    f1:
      kind: patches
      count: 256
      samples: 5
      spacing: 2     # each sample is a mean of nine pixels, which reduces a camera's noise
      threshold: 0
