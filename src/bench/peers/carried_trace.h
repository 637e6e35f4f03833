// Learns pools by traces that travel with the image, as tessera's rule "contiguity" does. It uses one thread.
//
// A unit detects one type of fragment at one place, and leaves a trace whenever it is active. Motion carries the trace
// to another place, where it pairs its unit with the units active there. Each of a pair then strengthens its synapse
// on the other's pool. A pool starts with one unit, at the centre of the retina, and may hold one unit at each place.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

// Motion is counted in sixteenths of a pixel, so that all the arithmetic on places is in whole numbers.
constexpr int kSubpixels = 16;
constexpr int kSide = 24;
constexpr int kPlaces = kSide * kSide;
constexpr int kNone = -1;

struct Motion {
  int x, y;
};

// An active unit.
struct Event {
  int place, type;
};

struct Rule {
  float rate;   // how far one pairing moves a weight
  float join;   // the weight at which a unit starts to drive a pool
  float firm;   // the weight at which it stops learning
  float width;  // in pixels: a trace that lands this far from a place's centre counts for 0.6 of one that hits it
};

class CarriedTrace {
 public:
  CarriedTrace(int types, Rule rule)
      : types_(types), rule_(rule), states_(types * kPlaces), synapses_(types * kPlaces), holders_(types * kPlaces) {
    for (int k = 0; k < kSubpixels; k++) {
      float offset = float(k - kSubpixels / 2) / kSubpixels / rule.width;
      nearness_[k] = std::exp(-offset * offset / 2);
    }
    int fovea = kSide / 2 * kSide + kSide / 2;
    for (int type = 0; type < types; type++) {
      states_[fovea * types + type] = {.pool = int16_t(type), .firm = true};
      holders_[fovea * types + type] = {.unit = fovea * types + type, .weight = INFINITY};
    }
  }

  int pools() const { return types_; }

  // The pool that a unit drives, or kNone.
  int pool(Event event) const { return states_[unit(event)].pool; }

  // Ends every trace, as a gap between stimuli does.
  void blank() { traces_.clear(); }

  // Shows a frame, whose events are grouped by place. motion(place) is how the image there moved since the last one.
  template <typename Flow>
  void show(std::span<const Event> events, Flow motion) {
    for (size_t k = events.size(); k-- > 0;) {
      Site& site = sites_[events[k].place];
      site = {.first = uint16_t(k), .events = uint8_t(site.events + 1), .open_events = uint8_t(site.events + 1)};
    }
    bids_.resize(std::max(bids_.size(), events.size()));
    explained_.assign(events.size(), false);

    // Pairs that drive one pool already are set aside first, which leaves the others fewer partners to choose from.
    open_.clear();
    for (Trace trace : traces_) {
      if (carry(trace, motion(trace.place)) && !agree(trace, events)) {
        sites_[trace.place].open_traces += trace.strength > 0;
        open_.push_back(trace);
      }
    }
    traces_.clear();
    for (const Trace& trace : open_) {
      if (pair(trace, events)) {
        traces_.push_back(trace);
      }
    }
    for (size_t k = 0; k < events.size(); k++) {
      int place = events[k].place;
      if (bids_[k].count > 0) {
        learn(unit(events[k]), bids_[k], sites_[place].open_traces);
      }
      traces_.push_back({unit(events[k]), 0, int16_t(place), centre(place % kSide), centre(place / kSide)});
    }
    for (const Event& event : events) {
      sites_[event.place] = {};
    }
    for (const Trace& trace : open_) {
      sites_[trace.place] = {};
    }
  }

 private:
  static constexpr int kSynapses = 5;
  static constexpr float kFaint = 0.1;  // a weaker pairing is not worth the work

  // All that most frames need to know of a unit. It is kept small, and apart from the synapses, to stay in the cache.
  struct State {
    int16_t pool : 15 = kNone;
    uint16_t firm : 1 = false;
  };

  struct alignas(32) Synapses {
    std::array<float, kSynapses> weight{};
    std::array<int16_t, kSynapses> pool{kNone, kNone, kNone, kNone, kNone};
  };

  struct Holder {
    int unit = kNone;
    float weight = 0;
  };

  struct Trace {
    int unit;
    float strength;  // of its pairings in this frame
    int16_t place, x, y;
  };

  // What is at one place in one frame. Events and traces are open if they agree with nothing there.
  struct Site {
    uint16_t first = 0;
    uint8_t events = 0, open_events = 0;
    int open_traces = 0;
  };

  // The pools that a unit is paired with in one frame, each by its closest pairing.
  struct Bids {
    struct Bid {
      int pool;
      float strength;
    };
    int count = 0;
    std::array<Bid, 15> bids;

    void add(int pool, float strength) {
      for (Bid& bid : all()) {
        if (bid.pool == pool) {
          bid.strength = std::max(bid.strength, strength);
          return;
        }
      }
      if (count < std::ssize(bids)) {
        bids[count++] = {pool, strength};
      }
    }

    std::span<Bid> all() { return {bids.data(), size_t(count)}; }
  };

  static int16_t centre(int pixel) { return pixel * kSubpixels + kSubpixels / 2; }

  int unit(Event event) const { return event.place * types_ + event.type; }

  // Moves a trace, and says whether it is still on the retina.
  bool carry(Trace& trace, Motion motion) const {
    unsigned x = trace.x += motion.x;
    unsigned y = trace.y += motion.y;
    int place = y / kSubpixels * kSide + x / kSubpixels;
    trace.strength = place == trace.place ? 0 : nearness_[x % kSubpixels] * nearness_[y % kSubpixels];
    trace.place = place;
    return x < kSide * kSubpixels && y < kSide * kSubpixels;
  }

  // Whether a trace has come to a unit of its own pool. If so, both synapses grow.
  bool agree(const Trace& trace, std::span<const Event> events) {
    int pool = states_[trace.unit].pool;
    Site& site = sites_[trace.place];
    for (int k = site.first; k < site.first + site.events && pool != kNone; k++) {
      if (states_[unit(events[k])].pool == pool) {
        site.open_events -= !std::exchange(explained_[k], true);
        for (int partner : {trace.unit, unit(events[k])}) {
          if (!states_[partner].firm && trace.strength > kFaint) {
            Bids own;
            own.add(pool, trace.strength);
            learn(partner, own, 1);
          }
        }
        return true;
      }
    }
    return false;
  }

  // Pairs a trace with the open units where it is. It lives on if it is a pool's, and none of them drives another.
  bool pair(const Trace& trace, std::span<const Event> events) {
    State source = states_[trace.unit];
    Site site = sites_[trace.place];
    Bids back;
    bool replaced = false;
    for (int k = site.first; k < site.first + site.events; k++) {
      State target = states_[unit(events[k])];
      if (!explained_[k] && trace.strength > kFaint) {
        if (!target.firm && source.pool != kNone) {
          bids_[k].add(source.pool, trace.strength);
        }
        if (!source.firm && target.pool != kNone) {
          back.add(target.pool, trace.strength);
        }
      }
      replaced = site.events == 1 && target.pool != kNone;
    }
    if (back.count > 0) {
      learn(trace.unit, back, site.open_events);
    }
    return source.pool != kNone && !replaced;
  }

  // Each weight moves towards the share of the unit's pairings that were with that pool. The more partners there are
  // to choose from, the less one pairing says.
  void learn(int unit, Bids& bids, int partners) {
    float rate = rule_.rate / partners;
    Synapses& synapses = synapses_[unit];
    Holder* holders = &holders_[unit - unit % types_];
    float strongest = std::ranges::max(bids.all(), {}, &Bids::Bid::strength).strength;
    for (float& weight : synapses.weight) {
      weight *= 1 - rate * strongest;
    }
    for (auto [pool, strength] : bids.all()) {
      float gain = rate * strength;
      if (auto known = std::ranges::find(synapses.pool, pool); known != synapses.pool.end()) {
        synapses.weight[known - synapses.pool.begin()] += gain;
      } else if (holders[pool].weight < rule_.firm) {
        if (auto weakest = std::ranges::min_element(synapses.weight); *weakest < gain) {
          *weakest = gain;
          synapses.pool[weakest - synapses.weight.begin()] = pool;
        }
      }
    }
    bids.count = 0;
    choose(unit, synapses, holders);
  }

  // A unit drives the pool of its strongest synapse, unless another unit at that place has a stronger one on it.
  void choose(int unit, const Synapses& synapses, Holder* holders) {
    if (int pool = states_[unit].pool; pool != kNone) {
      holders[pool] = {};
    }
    int best = kNone;
    float weight = rule_.join;
    for (int k = 0; k < kSynapses; k++) {
      if (synapses.weight[k] > weight && synapses.weight[k] > holders[synapses.pool[k]].weight) {
        best = synapses.pool[k];
        weight = synapses.weight[k];
      }
    }
    states_[unit] = {.pool = int16_t(best), .firm = weight >= rule_.firm};
    if (best != kNone) {
      if (holders[best].unit != kNone) {
        states_[holders[best].unit] = {};
      }
      holders[best] = {unit, weight};
    }
  }

  int types_;
  Rule rule_;
  std::array<float, kSubpixels> nearness_;
  std::vector<State> states_;       // by place, then type
  std::vector<Synapses> synapses_;  // the same
  std::vector<Holder> holders_;     // by place, then pool
  std::vector<Trace> traces_, open_;
  std::array<Site, kPlaces> sites_;
  std::vector<Bids> bids_;          // for each event of this frame
  std::vector<uint8_t> explained_;  // the same: whether a trace agrees with it
};
