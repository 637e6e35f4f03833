# For line shapes. Its fragments tell four kinds of joint apart, as in the paper's Table 2.
retina: [24, 24]
stages:
  lines:
    f1:
      kind: lines
      joints: 4        # an end is free, straight, a corner or a junction
    f2:
      pools: one-per-type
conjunctions:
  inhibition: 1
