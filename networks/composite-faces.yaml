# Drawn faces. A pool gathers the fragments that replace one another when the rest of a face stays the same.
retina: [64, 80]
stages:
  parts:
    f1: {kind: subimages, choice: replacement, count: 2000, appearances: 3, samples: 13, floor: 0.7}
conjunctions: {similarity: correlation}
