# The retina wanders over photographs. Patches of other photographs are taught at one place and named at others.
network: ../networks/photographs.yaml
stimuli:
  kind: photographs
  drifting: data:photos   # any folder of images; with null, pictures of random discs are generated
  patch: 12
  novel: 1000
training:
  path: window
test:
  at: [0, 0]
  places: 5
