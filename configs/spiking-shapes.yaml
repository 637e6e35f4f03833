# Line shapes on spiking units: 1,000 novel ones, taught at one place, must be named elsewhere within 150 ms.
network: ../networks/line-shapes.yaml
units: spiking
spiking:
  duration-ms: 150
stimuli:
  kind: shapes
training:
  frames: 3e6
test:
  places: 5
  controls: [untrained, shuffled, wired, rearranged]
