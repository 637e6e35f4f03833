# The titles, axes and captions of charts that several experiments use; docs/reference.md lists the settings.
# Chart.named reads them, and fills each ${name} with a value from its caller. Saved results refer to these names and
# to the columns of their tables, so they must not be renamed.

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
    The condition "main" is the trained network, and the others are controls. A condition that is right at the taught
    place but wrong elsewhere has learned the stimuli without becoming invariant to shift. A trial with no answer counts
    as wrong, so a control may score below chance.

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
    The same test was repeated after increasing amounts of drift. A control that learns nothing gives a flat line. A
    name after ≈ is that of a curve which is hidden under the one named before it.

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
    Distance 0 is the taught place itself, and a network that is invariant to shift gives a flat line. Neighbouring
    distances are merged until each point has 30 trials. A name after ≈ is that of a curve which is hidden under the one
    named before it.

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
  caption: >-
    The condition "main" is the trained network, and the others are controls. The accuracy that the report gives first
    is that at the worst size.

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
    Each unit's responses, at many places, carry some information about the label. A unit with the most possible
    responds to a single label wherever that is shown. Units are ranked on half of the trials and measured on the other
    half, with a correction for the small sample, so the curve need not fall steadily.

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
    A linear decoder was trained on all the units of each layer, with the stimuli at one place. If it works only at that
    place, the layer holds the information in a form that changes with position. Added noise harms conjunction units
    most, because they are noisy even when nothing drives them.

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
    Means over a random sample of each layer's responsive units, with 95% intervals. A unit's preferred stimulus is the
    one that drives it most in the middle of the grid of places.

field-sizes:
  kind: histograms
  title: Sizes of receptive fields
  where: {measure: field_size}
  panels: layer
  x-label: Size (pixels)
  y-label: Units (%)
  caption: >-
    A field's size is the square root of the area in which the unit's preferred stimulus gives at least half of its
    greatest response. The smallest possible size is one step of the grid, and the largest is ${whole}.

rank-order:
  kind: histograms
  title: How well units keep their order of preference across places
  where: {measure: rank_order}
  panels: layer
  x-label: Spearman's correlation
  y-label: Units (%)
  caption: >-
    The correlation between a unit's responses to the stimuli in the middle of the grid and at another place, averaged
    over places. At 1 the unit ranks the stimuli in the same order everywhere. A place where it is silent counts as 0.

separability:
  kind: histograms
  title: Separability of shape and place
  where: {measure: separability}
  panels: layer
  x-label: Separability index
  y-label: Units (%)
  caption: >-
    At 1, a unit's responses are exactly a tuning for shape multiplied by a tuning for place. That is also true of a
    unit that responds at only one place, so read this together with the sizes of the fields.

similarity:
  kind: maps
  title: Similarity of the responses to the same stimuli at two places
  value: correlation
  value-label: Correlation
  most: 1
  panels: layer
  x-label: Stimulus and place
  y-label: Stimulus and place
  caption: >-
    Each cell is Pearson's correlation between a layer's responses in two trials. The first ${count} rows and columns
    are stimuli in the middle of the grid, in order of label, and the rest are the same stimuli at the corner 0,0. If
    the layer is invariant, the four quarters look alike. Negative values have the colour of 0, and grey means no
    response.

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
    The maps show one pool's response to a test stimulus at each place, as drift goes on, and always use rate units. The
    pool was chosen before any drift, from those that responded at the fewest places. The bars show the responses, after
    learning, of that pool and of the stimulus's conjunction unit. They are for that stimulus and then for others, from
    the most effective to the least. Each bar is a mean over 20 places, with a whisker from the lowest to the highest.

# No experiment draws this now, but results that earlier versions saved refer to it.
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
    The response of one conjunction unit to a test stimulus that has its label, at each size and place. Grey marks the
    places where the stimulus would not fit on the retina.

growth:
  kind: maps
  title: The synapses of the first pool (○ marks where it started)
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
  y-label: Change in selectivity
  y-range: ${range}
  series:
    swap place: {place: swap}
    other place: {place: other}
  caption: >-
    Selectivity is how much more a conjunction unit responds to its own stimulus than to the other stimulus of its pair.
    The curves show how that has changed since before the first exposure. A name after ≈ is that of a curve which is
    hidden under the one named before it.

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
    After the lesion, the network "main" saw normal drift, and "shuffled" saw a different stimulus in each frame. The
    network "intact" had no lesion. A name after ≈ is that of a curve which is hidden under the one named before it.

# Spikes

timing-window:
  kind: lines
  title: The rule's timing window
  x: lag_ms
  x-label: Time from the F1 unit's spike to the pool's (ms)
  y: weight_change
  y-label: Weight gained by a new synapse
  caption: >-
    The rule was given one pair of spikes at each lag: one from an F1 unit, and one from a pool that was driven from the
    next position. The no-trace control is the same rule with a window too short to link successive frames.

time-course:
  kind: lines
  title: How soon spiking cells give the right answer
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
  title: Finding shapes in scenes, with attention and without (95% intervals)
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
    The top row shows how many shapes were found as scenes got harder. With attention a shape must be named and located,
    and "lenient" uses 0.7 times the criterion. Without attention it need only be named, either by the one unit that
    responds most ("winner") or by any unit whose pools are all active ("subset"). The bottom row counts false
    conjunctions, which are reports of shapes that were not there.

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
    The share of stimuli for which the shape's own unit responds at least as strongly as the criterion. The further
    apart the two curves are, the better the fragments tell a shape from its jumble.

# Psychophysics

displacement:
  kind: lines
  title: The ${task} task, before and after practice at one place (95% intervals)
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
    The network and two rival accounts, replication and the shifter, are shown after practice at one place.
    "Unpractised" is the network before that practice. Intervals are over observers.

practice:
  kind: lines
  title: The ${task} task at the new place, after practice at other places (95% intervals)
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
    The test is at a place that was not chosen for practice, after practice at more and more random places. "One place"
    is the network after as much practice, all at the trained place. Intervals are over observers.
