# Photographs of faces, at three resolutions.
retina: [46, 56]
stages:
  fine: {f1: {kind: subimages, choice: succession, count: 1000, appearances: 3, samples: 9, floor: 0}}
  medium: {f1: {kind: subimages, choice: succession, count: 1000, appearances: 3, samples: 9, spacing: 2, floor: 0}}
  whole: {f1: {kind: subimages, choice: succession, count: 500, appearances: 3, samples: 11, spacing: 3, step: 2, floor: 0}}
conjunctions: {similarity: steady, dimensions: 150}
