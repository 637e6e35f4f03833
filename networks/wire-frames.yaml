# Wire-frame objects. A pool gathers the successive appearances of one fragment, from anywhere on the retina.
retina: [72, 72]
stages:
  pieces:
    f1: {kind: subimages, choice: succession, count: 400, appearances: 13, samples: 13, floor: 0.7}
conjunctions: {similarity: steady, dimensions: 200}
