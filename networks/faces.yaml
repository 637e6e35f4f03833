# For faces of 19×19 pixels. It has informative fragments of four sizes, and looks for each near where it was cut.
retina: [19, 19]
crops: {mirror: true, distortions: 1, amount: 1.2, misframed: 0, background: ["0", background]}
stages:
  small: {f1: {kind: subimages, choice: informative, count: 300, appearances: 2, reach: 4, samples: 5}}
  medium: {f1: {kind: subimages, choice: informative, count: 200, appearances: 2, reach: 4, samples: 7}}
  large: {f1: {kind: subimages, choice: informative, count: 200, appearances: 2, reach: 3, samples: 11}}
  whole: {f1: {kind: subimages, choice: informative, count: 150, appearances: 2, reach: 2, samples: 7, spacing: 2, step: 1}}
conjunctions: {tonic: 3, rate: 16, dropout: 0.15}
