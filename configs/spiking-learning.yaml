# Pools learned from noisy spikes alone, then tested with the same noise on the shapes of line-shapes.yaml.
network: ../networks/line-shapes.yaml
units: spiking
spiking:
  duration-ms: 150
  jitter-ms: 2
  loss: 0.1
stimuli:
  kind: shapes
training:
  rule: local-trace   # it needs no motion, so nothing but spikes reaches it
  units: spiking
  spiking:
    jitter-ms: 2
    loss: 0.1
  frames: 12e6
test:
  places: 5
  controls: [untrained, shuffled]
