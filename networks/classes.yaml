# Classes of your own, for "tessera teach networks/classes.yaml CROPS". Crops of any shape are stretched to the retina.
retina: [64, 64]
crops:
  mirror: true
  distortions: 1
  misframed: 3
  background: [background, backgrounds, bg, clutter, none, nothing, other, others, neg, negative, negatives]
stages:
  small: {f1: {kind: subimages, choice: informative, count: 300, appearances: 2, reach: 4, samples: 9, step: 2, floor: 0.4}}
  medium: {f1: {kind: subimages, choice: informative, count: 100, appearances: 2, reach: 4, samples: 13, step: 2, floor: 0.4}}
  coarse: {f1: {kind: subimages, choice: informative, count: 50, appearances: 2, reach: 4, samples: 9, spacing: 2, floor: 0.4}}
conjunctions: {tonic: 3, passes: 30}
