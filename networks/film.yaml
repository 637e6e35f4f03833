# Small grey pictures, on a retina that a film fills.
retina: [24, 24]
stages:
  patches:
    f1:
      kind: patches
      count: 256
      samples: 5
      spacing: 2     # each sample is a mean of nine pixels, which bears a camera's noise
      threshold: 0
