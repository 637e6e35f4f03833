# Faces of 19×19 pixels. Informative fragments of three sizes, each free to move a little.
retina: [19, 19]
crops: {mirror: true, distortions: 2, amount: 1.5, misframed: 0}
stages:
  small: {f1: {kind: subimages, choice: informative, count: 150, appearances: 2, reach: 4, samples: 5}}
  medium: {f1: {kind: subimages, choice: informative, count: 150, appearances: 2, reach: 4, samples: 9}}
  whole: {f1: {kind: subimages, choice: informative, count: 75, appearances: 2, reach: 4, samples: 7, spacing: 2, step: 1}}
conjunctions: {tonic: 3}
