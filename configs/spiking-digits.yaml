# The network of digits.yaml on spiking units, beside the same trials on rate units.
network: ../networks/patches.yaml
units: spiking
spiking:
  duration-ms: 150
stimuli:
  kind: files
  drifting: data:mnist/train-images-idx3-ubyte.gz
  tested: data:mnist/t10k-images-idx3-ubyte.gz
training:
  frames: 3e6
test:
  at: [2, 18]
  places: 1
  controls: [untrained, template]
