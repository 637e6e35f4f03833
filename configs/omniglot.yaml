# Omniglot's one-shot test: 20 new characters are each taught by one drawing, and another person's drawings of them must
# be named. Everything else is learned from five other alphabets.
experiment: one-shot
network: ../networks/characters.yaml
stimuli:
  drifting: data:omniglot/images_background_small1.zip
  tested: data:omniglot/all_runs.zip   # set to null to choose settings on the validation alphabets instead
  validation: data:omniglot/images_background_small2.zip
  shrink: 3
  distortions: 3
  taught-distortions: 8
training:
  frames: 1e6
test:
  at: [2, 2]
  places: 1
  controls: [wired, shuffled, untrained, template]
