# The charts that results share, as data: see Chart.named, and docs/reference.md for the settings of each kind.
# ${name} stands for a value that is given with the tables. Stored results may hold these names and values, and the
# tables that go with them, so none of those change.

# Generalisation

controls:
  kind: bars
  title: Recognition at new places, beside the controls
  names: condition
  y: accuracy
  y-label: Accuracy (share of trials, with 95% interval)
  y-range: [0, 1]
  y-name: at other places
  beside: at_taught_place
  beside-name: at the taught place, where tested
  caption: >-
    Main is the network under test, and the others are its controls. One that is right at the taught place, and wrong
    at others, has learned the stimuli but is not invariant to shift. No answer counts as wrong, so a control may be
    below chance.

comparison:
  kind: bars
  title: Recognition at new places
  names: condition
  y: accuracy
  y-label: Accuracy (mean of ${seeds} seeds, with 95% interval)
  y-range: [0, 1]
  caption: Every condition was trained and tested on the same seeds. Intervals are over the seeds.

learning-curve:
  kind: lines
  title: Recognition at new places, as training goes on
  x: frames
  x-label: Frames shown
  x-scale: log
  y: accuracy
  y-label: Accuracy (share of trials, with 95% interval)
  y-range: [0, 1]
  caption: >-
    The same test, given after more and more unlabelled frames. A control that does not learn is level. In the key,
    ≈ marks a curve that lies on the one before it.

distance:
  kind: lines
  title: Recognition by distance from the taught place
  x: distance
  x-label: Distance from the taught place (${unit})
  x-scale: whole
  y: accuracy
  y-label: Accuracy (share of trials, with 95% interval)
  y-range: [0, 1]
  caption: >-
    Distance 0 is the taught place itself. Recognition that is invariant to shift is level. Neighbouring distances are
    taken together until a point has 30 trials. In the key, ≈ marks a curve that lies on the one before it.

sizes:
  kind: lines
  title: Recognition at any place, by size, after teaching at ${taught} pixels
  x: size
  x-label: Size (pixels)
  x-scale: log
  y: accuracy
  y-label: Accuracy (share of trials, with 95% interval)
  y-range: [0, 1]
  curves: condition
  caption: Main is the network under test, and the others are its controls. The headline is its worst size.

information:
  kind: lines
  title: What one unit tells about which of ${labels} labels is shown
  x: rank
  x-label: Rank of the unit
  x-scale: whole
  y: bits
  y-label: Single-cell information (bits)
  panels: layer
  panel-title: "{} units"
  caption: >-
    Units are ranked by the information that each carries about the label, over places. One at the top of the axis
    answers a single label wherever it is shown. Units are ranked on half of the trials and measured on the rest, less
    the bias of a small sample, so the curve need not fall steadily.

# Maps over the retina

response-maps:
  kind: maps
  title: Responses, by the position of the stimulus
  value: response
  value-label: Response
  most: 1
  panels: unit
  inset: ${number}

decoding:
  kind: bars
  title: Linear decoding, trained at one place
  names: layer
  y: accuracy
  y-label: Accuracy (with 95% interval)
  y-range: [0, 1]
  y-name: at other places
  beside: at_trained_place
  beside-name: at the trained place
  caption: >-
    The same decoder reads all the units of each layer. A layer that is decoded only at the trained place has the
    information, but in a form that changes with position. Any noise weighs most on conjunction units, as they have it
    even when they are not driven.

decoding-by-place:
  kind: maps
  title: Linear decoding at each place
  value: accuracy
  value-label: Accuracy
  most: 1
  panels: layer
  caption: Each square is a place of the stimulus's top-left corner. The decoder was trained at ${trained}.

position-tuning:
  kind: lines
  x: offset
  y: response
  y-label: Response
  y-covers: [0, 1]
  y-shared: true
  panels: layer
  series: {preferred stimulus: {stimuli: preferred}, other stimuli: {stimuli: others}}
  rows:
    - {title: Position tuning, where: {axis: x}, x-label: Right of the middle (pixels)}
    - {where: {axis: y}, x-label: Below the middle (pixels)}
  caption: >-
    Means over the isolated units, with 95% intervals. A unit's preferred stimulus is the one that drives it most in the
    middle of the grid.

field-sizes:
  kind: histograms
  title: Sizes of receptive fields
  where: {measure: field_size}
  panels: layer
  x-label: Size (pixels)
  y-label: Units (%)
  caption: >-
    The square root of the area in which the preferred stimulus gives at least half of its greatest response. A field
    that holds one place measures one step, and one that fills the grid measures ${whole}.

rank-order:
  kind: histograms
  title: The order of preference, kept across places
  where: {measure: rank_order}
  panels: layer
  x-label: Spearman's correlation
  y-label: Units (%)
  caption: >-
    A unit's responses to the stimuli in the middle, against those at each other place, averaged. At 1 it ranks them
    alike everywhere. A place where it is silent counts as 0.

separability:
  kind: histograms
  title: Separability of shape and place
  where: {measure: separability}
  panels: layer
  x-label: Separability index
  y-label: Units (%)
  caption: >-
    At 1, a unit's responses are a tuning for shape times a tuning for place. So are those of a unit that answers at
    only one place, so read this with the sizes of the fields.

similarity:
  kind: maps
  title: Similarity of responses, in the middle and then at 0,0
  value: correlation
  value-label: Correlation
  most: 1
  panels: layer
  x-label: Stimulus and place
  y-label: Stimulus and place
  caption: >-
    Pearson's correlation over all of a layer's units. The first ${count} rows are stimuli in the middle of the grid, in
    order of label, and the rest are the same ones at 0,0. If the layer is invariant, the four quarters are alike.
    Negative values have the colour of 0, and grey means no response.

field:
  kind: maps
  title: The field of ${pool} as it learns, and responses to other stimuli
  value: response
  value-label: Response
  most: 1
  panels: frames
  panel-title: "{} frames"
  panel-size: [136, 136]
  nearest-shares: [0, 0.15, 0.55, 1]
  inset: 0
  inset-titles: [the stimulus]
  caption: >-
    Above, one pool's response on rate units to a test stimulus at each place, as drift goes on. The pool was chosen
    before any drift, as one that answered at the fewest places. Below, after learning, its response and that of the
    stimulus's conjunction unit, to that stimulus and then to others, from the most effective to the least. Bars are
    means over 20 places, and whiskers run from the lowest to the highest.

# Only stored results have this one.
before-and-after:
  kind: maps
  title: Responses, by the position of the stimulus (○ the taught place)
  value: response
  value-label: Response
  most: 1
  panels: unit
  ring: ${taught}
  rows:
    - where: {state: before}
      inset-titles: ["preferred stimulus, before learning", "other stimulus, before learning"]
    - where: {state: after}
      inset-titles: ["preferred stimulus, after learning", "other stimulus, after learning"]
  caption: >-
    One unit of each layer, with a stimulus at every position in turn. An F1 unit answers at one place. A pool that has
    learned answers wherever its fragment is, and a conjunction unit wherever its own stimulus is.

size-maps:
  kind: maps
  title: The unit for '${label}', by the size of its stimulus and the position of its centre
  value: response
  value-label: Response
  most: 1
  panels: size
  extent: ${retina}
  rows: ${conditions}
  caption: >-
    One conjunction unit, with a test stimulus of its own label at each size and place. It is grey where the stimulus
    would not be wholly on the retina.

growth:
  kind: maps
  title: The synapses of the first pool (○ the fovea)
  value: synapses
  value-label: Synapses at the position
  panels: frames
  panel-title: "{} frames"
  nearest-shares: [0, 0.05, 0.3, 0.7, 0.99]
  ring: ${fovea}
  caption: Where on the retina one pool has synapses, as drift goes on. It starts with one.

reach:
  kind: maps
  title: Where F1's activity reaches a pool
  value: share
  value-label: Share of activity
  panel-size: [285, 297]
  caption: At each position, the share of F1's activity that drives a pool. Where it is low, the network is blind.

# Altered experience

phases:
  kind: lines
  title: The response of each stimulus's own unit, after each phase
  x: test
  x-label: Phases shown
  x-scale: whole
  y: response
  y-label: Mean response (with 95% interval)
  y-range: [0, 1]
  curves: place
  curve-name: "at {}"
  caption: The conjunction units were taught before the first phase, and held fixed.

swap:
  kind: lines
  title: Change in selectivity (mean of ${pairs} pairs, with 95% interval)
  panels: phase
  panel-titles: {swapped: Swapped exposures, restored: Then normal exposures, unswapped: "Control: never swapped"}
  panel-size: [310, 270]
  x: exposures
  x-label: Exposures of each stimulus at each place
  x-scale: whole
  y: change
  y-label: Change in P − N
  y-range: ${range}
  series:
    swap place: {place: swap}
    other place: {place: other}
  caption: >-
    How much more a conjunction unit responds to its own stimulus than to the other of its pair, as a change from
    before any exposure. Curves joined by ≈ lie on one another.

recovery:
  kind: lines
  title: Recognition after a lesion, as drift goes on
  panels: tested
  panel-titles: {inside: Inside the lesion, outside: Outside it}
  x: frames
  x-label: Frames since the lesion
  y: accuracy
  y-label: Accuracy (with 95% interval)
  y-range: [0, 1]
  curves: condition
  caption: >-
    Main was lesioned and then saw drift, shuffled was lesioned and saw shuffled frames, and intact had no lesion.
    Curves joined by ≈ lie on one another.

# Spikes

timing-window:
  kind: lines
  title: The rule's timing window
  x: lag_ms
  x-label: Time from the F1 unit's spike to the pool's (ms)
  y: weight_change
  y-label: Weight gained by a new synapse
  caption: >-
    Measured by giving the rule one pair of spikes at each lag. The pool is fired from the position next to the unit.
    The no-trace control has the same rule with a shorter eligibility.

time-course:
  kind: lines
  title: Recognition in one sweep of spikes
  x: time_ms
  x-label: Time since the onset (ms)
  y: accuracy
  y-label: Share of trials named rightly so far
  y-range: [0, 1]
  caption: How soon the right answer comes, with all of F1's spikes and with some of them lost.

degradation:
  kind: lines
  title: Recognition at new places, with noise in F1's spikes
  panels: varied
  panel-size: [320, 270]
  panel-title: ""
  x: "{}"
  x-labels: {jitter_ms: "Jitter (standard deviation, ms)", loss: Share of spikes lost}
  y: accuracy
  y-label: Accuracy (with 95% interval)
  y-range: [0, 1]
  caption: The same trials with F1's spikes moved in time, or dropped at random.

# Attention

search:
  kind: lines
  title: "Named and placed with attention; merely named without, by winner or subset (95% intervals)"
  panels: variable
  panel-title: ""
  panel-size: [310, 260]
  x: level
  x-labels:
    clutter: scraps beside the shapes
    overlay: scraps anywhere
    window: side of the window (in clutter)
    occlusion: share of each shape hidden
  y: value
  rows:
    - y-label: share of shapes found
      y-range: [0, 1]
      series:
        attention: {condition: attention, measure: placed}
        lenient: {condition: attention-lenient, measure: placed}
        winner: {condition: no-attention, measure: named}
        subset: {condition: no-attention-subset, measure: named}
        subset in a window: {condition: window-subset, measure: named}
    - y-label: false conjunctions in a scene
      y-covers: [0, 1]
      where: {measure: false_per_scene}
      series:
        attention: {condition: attention}
        lenient: {condition: attention-lenient}
        winner: {condition: no-attention}
        subset: {condition: no-attention-subset}
        subset in a window: {condition: window-subset}
  caption: >-
    Above, the shapes that were found as scenes grow harder. Below, the shapes that were reported but were not there,
    being made of other shapes' fragments.

jumbling:
  kind: shares
  title: Whole and jumbled shapes at a new place
  panels: fragments
  panel-size: [330, 270]
  panel-title: "{} fragments"
  curves: stimulus
  x: response
  x-label: criterion
  y-label: share accepted by the shape's unit
  y-range: [0, 1]
  caption: >-
    The share of stimuli that drive the shape's unit to a criterion. The further apart the two curves, the better the
    fragments tell a shape from its jumble.

# Psychophysics

displacement:
  kind: lines
  title: The ${task} task, before and after practice at one place, with 95% intervals
  where: {task: "${task}"}
  panels: family
  panel-title: "{} (novel)"
  panel-titles: {"${familiar}": "${familiar} (familiar)"}
  panel-size: [350, 245]
  x: displacement
  x-label: displacement from the trained place (pixels)
  x-scale: whole
  series:
    network: {account: network, phase: one-place}
    replication: {account: replication, phase: one-place}
    shifter: {account: shifter, phase: one-place}
    unpractised: {account: network, phase: before}
  rows:
    - {y: accuracy, y-range: [0.4, 1]}
    - {y: d_prime, y-label: d′, y-covers: [-0.3, 1], y-shared: true}
  caption: >-
    The network and two rival accounts after practice at one place, and the network before it. Intervals are over
    observers.

practice:
  kind: lines
  title: The ${task} task at the new place, with practice at many, with 95% intervals
  where: {task: "${task}"}
  panels: family
  panel-title: "{} (novel)"
  panel-titles: {"${familiar}": "${familiar} (familiar)"}
  panel-size: [350, 245]
  x: places
  x-label: further places practised
  x-scale: whole
  series:
    network: {account: network, phase: many-places}
    replication: {account: replication, phase: many-places}
    shifter: {account: shifter, phase: many-places}
    one place: {account: network-at-one-place, phase: many-places}
  rows:
    - {y: accuracy, y-range: [0.4, 1]}
    - {y: d_prime, y-label: d′, y-covers: [-0.3, 1], y-shared: true}
  caption: >-
    Whether practice at more and more places carries over to one that was never practised. Intervals are over
    observers.
