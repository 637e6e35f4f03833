# For testing jumbled faces of 19×19 pixels. Its pools gather from the whole picture, so they do not know where a
# fragment was.
retina: [19, 19]
crops: {distortions: 0, misframed: 0, background: ["0", background]}
stages:
  parts: {f1: {kind: subimages, choice: informative, count: 100, samples: 5}}
  relations: {f1: {kind: relations, count: 300, gap: 4}}
  overlapping: {f1: {kind: subimages, choice: informative, count: 100, samples: 9}}
  whole: {f1: {kind: subimages, choice: informative, count: 50, samples: 7, spacing: 2, step: 1}}
conjunctions: {tonic: 3}
