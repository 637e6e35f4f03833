# This project's own kind of F1, pooled by its own rule.
network:
  retina: [12, 12]
  stages:
    stars: {f1: {kind: stars}}
stimuli: {kind: shapes, familiar: 5000, novel: 100}
training: {rule: handover, frames: 400000}
test: {controls: [untrained, shuffled]}
