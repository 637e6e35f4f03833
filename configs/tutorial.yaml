# A small version of line-shapes.yaml that runs in seconds, for docs/tutorial.md.
network:
  retina: [10, 10]
  stages:
    lines: {f1: {kind: lines}}
stimuli:
  kind: shapes
  moves: king        # segments join neighbouring points
  familiar: 2000     # these drift
  novel: 50          # these never do; each is taught once, at one place
training:
  frames: 4e5
