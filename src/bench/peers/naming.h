// The test of the pools: stimuli are taught at one place, and each is named at five others.
#pragma once

#include <bit>
#include <cstdio>
#include <ctime>
#include <random>

#include "carried_trace.h"

// The fragments in a stimulus, grouped by place. Places count from its top-left corner.
struct Stimulus {
  struct Fragment {
    int16_t x, y, type;
  };
  int width = 0, height = 0;
  std::vector<Fragment> fragments;

  // The units that it makes active with its corner at a place, which may be off the retina.
  void show(int left, int top, std::vector<Event>& events) const {
    events.clear();
    for (auto [x, y, type] : fragments) {
      if (unsigned(left + x) < kSide && unsigned(top + y) < kSide) {
        events.push_back({(top + y) * kSide + left + x, type});
      }
    }
  }
};

// A whole number from 0 up to, but not including, a limit.
inline int below(int limit, std::mt19937& random) { return uint64_t(random()) * limit >> 32; }

// The pools that a stimulus drives, a bit for each.
class Code {
 public:
  Code(const CarriedTrace& network, const Stimulus& stimulus, int left, int top) : words_(network.pools() / 64 + 1) {
    std::vector<Event> events;
    stimulus.show(left, top, events);
    for (Event event : events) {
      if (int pool = network.pool(event); pool != kNone) {
        words_[pool / 64] |= uint64_t(1) << pool % 64;
      }
    }
  }

  // The share of the pools in either code that are in both.
  float overlap(const Code& other) const {
    int both = 0, either = 0;
    for (size_t k = 0; k < words_.size(); k++) {
      both += std::popcount(words_[k] & other.words_[k]);
      either += std::popcount(words_[k] | other.words_[k]);
    }
    return float(both) / std::max(1, either);
  }

 private:
  std::vector<uint64_t> words_;
};

// The share of trials in which tested[k] is most like taught[k], which was taught with its corner at (home, home).
inline double accuracy(const CarriedTrace& network, const std::vector<Stimulus>& taught,
                       const std::vector<Stimulus>& tested, int home, std::mt19937& random) {
  constexpr int kTrials = 5;
  std::vector<Code> lessons;
  for (const Stimulus& stimulus : taught) {
    lessons.emplace_back(network, stimulus, home, home);
  }
  int right = 0;
  for (int truth = 0; truth < std::ssize(tested); truth++) {
    for (int trial = 0; trial < kTrials; trial++) {
      int left, top;
      do {
        left = below(kSide - tested[truth].width + 1, random);
        top = below(kSide - tested[truth].height + 1, random);
      } while (left == home && top == home);
      Code seen(network, tested[truth], left, top);
      int answer = kNone;
      float best = 0;
      for (int k = 0; k < std::ssize(lessons); k++) {
        if (float overlap = seen.overlap(lessons[k]); overlap > best) {
          answer = k;
          best = overlap;
        }
      }
      right += answer == truth;
    }
  }
  return double(right) / (kTrials * tested.size());
}

inline double cpu_seconds() { return double(std::clock()) / CLOCKS_PER_SEC; }

// The line that the benchmark reads.
inline void report(double learning_seconds, double accuracy) {
  std::printf("learning %.4f accuracy %.4f\n", learning_seconds, accuracy);
}
