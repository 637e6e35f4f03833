# A small network for a folder of pictures of up to about 20×20 pixels, with a subfolder for each class.
network:
  retina: [32, 32]
  stages:
    patches: {f1: {kind: patches, count: 128, samples: 7, spacing: 1}}
stimuli:
  kind: files
  drifting: ../docs/pictures/known   # or give --stimuli FOLDER
