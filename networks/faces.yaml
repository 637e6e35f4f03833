# Faces of 19×19 pixels. Informative fragments of three sizes, each free to move a little.
retina: [19, 19]
crops: {mirror: true, distortions: 1, misframed: 0}
stages:
  small: {f1: {kind: subimages, choice: informative, count: 150, appearances: 2, reach: 2, samples: 5}}
  medium: {f1: {kind: subimages, choice: informative, count: 150, appearances: 2, reach: 2, samples: 9}}
  whole: {f1: {kind: subimages, choice: informative, count: 75, appearances: 2, reach: 2, samples: 7, spacing: 2, step: 1}}
