# The network of micro-patterns.yaml, with a retina large enough for a scene.
retina: [40, 40]
stages:
  squares:
    f1:
      kind: binary
      side: 3
    f2:
      pools: one-per-type
