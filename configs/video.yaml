# Pools learned from the motion in a film, and from nothing else. Give --stimuli a video, or a folder of videos or frames.
# "run" holds out the end of the film, teaches 1,000 patches of it at one place, and names them at others.
network: ../networks/film.yaml
stimuli:
  kind: files
  drifting: data:video
training:
  path: recorded     # with "scanned", the eye wanders too, so a still film will do
  film-width: 160    # wider frames are shrunk to this
test:
  at: [0, 0]
  curve-points: 1
  controls: [untrained, no-trace, wrong-order, wrong-motion, template, wired]
