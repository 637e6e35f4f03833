# For black-and-white pictures. Its fragments are their 3×3 squares, the "micro-patterns" of §2.2 of the paper.
retina: [27, 27]
stages:
  squares:
    f1:
      kind: binary
      side: 3
    f2:
      pools: one-per-type
