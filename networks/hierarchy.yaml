# The two stages of §2.2 of the paper. The first detects 3×3 squares of a black-and-white picture, and the second
# detects combinations of those that span 5×5.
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
      after: 3e5       # the frames that the stage below learns from before this one starts
