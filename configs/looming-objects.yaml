# Forty ETH-80 objects grow and shrink as they drift. Each of the other forty is taught at one size, and tested at sizes
# from half to twice that.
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
