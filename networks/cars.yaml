# Cars from the side. Informative fragments at three resolutions, each free to move 4 pixels.
retina: [100, 40]
crops: {mirror: true, distortions: 1, misframed: 1}
stages:
  fine: {f1: {kind: subimages, choice: informative, count: 100, appearances: 2, reach: 4, samples: 11, step: 2}}
  medium: {f1: {kind: subimages, choice: informative, count: 100, appearances: 2, reach: 4, samples: 9, spacing: 2}}
  coarse: {f1: {kind: subimages, choice: informative, count: 50, appearances: 2, reach: 4, samples: 11, spacing: 3, step: 2}}
conjunctions: {tonic: 3}
