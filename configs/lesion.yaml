# Makes a blind spot by disconnecting one area of the retina from the pools, and follows its recovery in further drift.
experiment: lesion
network: ../networks/line-shapes.yaml
stimuli: {kind: shapes}
training:
  frames: 3e6
lesion:
  region: [12, 12, 10, 10]   # or share: 0.5, or pools: [0, 1, 2]
recovery: [25e3, 5e4, 75e3, 1e5, 15e4, 2e5, 3e5, 4e5, 6e5, 1e6]
