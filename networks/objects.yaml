# Photographs of objects, at four resolutions. A pool gathers a fragment's appearances in three successive views.
retina: [64, 64]
stages:
  small: {f1: {kind: subimages, choice: succession, count: 1000, appearances: 3, samples: 7, floor: 0}}
  wide: {f1: {kind: subimages, choice: succession, count: 500, appearances: 3, samples: 11, floor: 0}}
  medium: {f1: {kind: subimages, choice: succession, count: 500, appearances: 3, samples: 9, spacing: 2, floor: 0}}
  coarse: {f1: {kind: subimages, choice: succession, count: 500, appearances: 3, samples: 7, spacing: 3, step: 2, floor: 0}}
  whole: {f1: {kind: subimages, choice: succession, count: 500, appearances: 3, samples: 9, spacing: 4, step: 2, floor: 0}}
conjunctions: {similarity: steady, dimensions: 400}
