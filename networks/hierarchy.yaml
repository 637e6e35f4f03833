# The hierarchy of §2.2: 3×3 micro-patterns, 5×5 conjunctions of them, and conjunction units for 10×10 patches.
retina: [16, 16]
stages:
  3x3:
    f1: {kind: binary, side: 3}
  5x5:
    f1:
      kind: conjunctions
      region: 3        # the stage below pools over 3×3 positions, which see 5×5 pixels
      least: 9         # only squares that lie wholly in the picture
      count: 4096
      after: 3e5       # frames, for the stage below to learn its pools first
