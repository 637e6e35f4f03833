# Pools are learned from the motion in a film. Give --stimuli a video, or a folder of videos or frames. "tessera run"
# keeps the end of the film for the test: it teaches 1,000 patches of that at one place, and shows them at others.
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
