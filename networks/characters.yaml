# For handwritten characters of 35×35 pixels. Its fragments are 7, 11, 13 and 21 pixels wide.
retina: [72, 40]   # wide, so that a character can be shown clear of where it was taught
stages:
  small: {f1: {kind: patches, count: 1024, samples: 7, spacing: 1, threshold: 0.4, winners: 4}}
  medium: {f1: {kind: patches, count: 1024, samples: 11, spacing: 1, threshold: 0.4, winners: 4}}
  coarse: {f1: {kind: patches, count: 1024, samples: 7, spacing: 2, threshold: 0.4, winners: 4}}
  large: {f1: {kind: patches, count: 1024, samples: 11, spacing: 2, threshold: 0.4, winners: 4}}
conjunctions:
  passes: 3
  dimensions: 96
