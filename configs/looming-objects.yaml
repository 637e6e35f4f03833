# Forty ETH-80 objects loom and recede. The other forty are each taught once, and shown at up to half and twice the size.
experiment: looming
network: ../networks/levels.yaml
stimuli:
  kind: objects
  drifting: data:eth80
training:
  looming: [32, 128]
  frames: 2e6
test:
  at: [4, 32]
  size: 64
  sizes: [32, 45, 64, 90, 128]
  places: 10
