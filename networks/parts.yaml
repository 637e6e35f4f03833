# Small grey pictures, with a small library of parts cut from examples.
retina: [40, 40]
stages:
  parts:
    f1:
      kind: parts
      choice: common      # or informative, or random
      count: 200
      sizes: [5, 7, 9, 11]
      spacing: 2
      match: 0.85
      shared-by: 100      # of the 3,000 examples; among so many, two share almost any large part
