# For cars seen from the side. It has informative fragments of three sizes, and looks for each within 4 pixels of where
# it was cut.
retina: [100, 40]
crops: {mirror: true, distortions: 0, misframed: 3, background: [neg, background]}
stages:
  small: {f1: {kind: subimages, choice: informative, count: 300, appearances: 2, reach: 4, samples: 9, step: 2, floor: 0.4}}
  medium: {f1: {kind: subimages, choice: informative, count: 100, appearances: 2, reach: 4, samples: 13, step: 2, floor: 0.4}}
  coarse: {f1: {kind: subimages, choice: informative, count: 50, appearances: 2, reach: 4, samples: 9, spacing: 2, floor: 0.4}}
conjunctions: {tonic: 3, passes: 30}
