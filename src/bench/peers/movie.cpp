// Learns pools from a movie's fragments and motion, and names patches of other pictures. movie.py runs it.
//
// usage: movie TYPES FRAMES SEED
//
// It reads three arrays of Pixel from standard input: the movie, the taught patches and the tested ones. Each follows
// its shape, which is four 32-bit numbers: clips, frames, height and width.
#include <iostream>
#include <string>

#include "naming.h"

namespace {

constexpr int kHome = 0;
constexpr int kGlance = 32;
constexpr Rule kRule{.rate = 0.07, .join = 0.08, .firm = 0.2, .width = 0.4};

struct Pixel {
  int16_t type;  // of the fragment there, or kNone
  int8_t x, y;   // its motion to the next frame
};

struct Movie {
  int clips, frames, height, width;
  std::vector<Pixel> pixels;

  explicit Movie(std::istream& in) {
    for (int* side : {&clips, &frames, &height, &width}) {
      in.read(reinterpret_cast<char*>(side), sizeof(int));
    }
    pixels.resize(size_t(clips) * frames * height * width);
    in.read(reinterpret_cast<char*>(pixels.data()), pixels.size() * sizeof(Pixel));
  }

  const Pixel* at(int clip, int frame, int y, int x) const {
    return &pixels[((size_t(clip) * frames + frame) * height + y) * width + x];
  }
};

std::vector<Stimulus> patches(const Movie& stills) {
  std::vector<Stimulus> stimuli(stills.frames, {stills.width, stills.height, {}});
  for (int k = 0; k < stills.frames; k++) {
    for (int y = 0; y < stills.height; y++) {
      for (int x = 0; x < stills.width; x++) {
        if (int16_t type = stills.at(0, k, y, x)->type; type != kNone) {
          stimuli[k].fragments.push_back({int16_t(x), int16_t(y), type});
        }
      }
    }
  }
  return stimuli;
}

// Holds the retina still on a random part of a clip for a while. Gives the number of frames.
int glance(CarriedTrace& network, const Movie& movie, std::mt19937& random) {
  int frames = std::min(kGlance, movie.frames);
  int clip = below(movie.clips, random), start = below(movie.frames - frames + 1, random);
  int top = below(movie.height - kSide + 1, random), left = below(movie.width - kSide + 1, random);
  std::array<Event, kPlaces> events;
  std::array<Motion, kPlaces> before{}, after;
  network.blank();
  for (int frame = start; frame < start + frames; frame++) {
    size_t active = 0;
    for (int y = 0; y < kSide; y++) {
      const Pixel* row = movie.at(clip, frame, top + y, left);
      for (int x = 0; x < kSide; x++) {
        after[y * kSide + x] = {row[x].x, row[x].y};
        events[active] = {y * kSide + x, row[x].type};
        active += row[x].type != kNone;
      }
    }
    network.show({events.data(), active}, [&](int place) { return before[place]; });
    before = after;
  }
  return frames;
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 4) {
    std::fputs("usage: movie TYPES FRAMES SEED\n", stderr);
    return 2;
  }
  std::ios::sync_with_stdio(false);
  std::cin.exceptions(std::ios::badbit | std::ios::failbit);
  Movie movie(std::cin), taught(std::cin), tested(std::cin);
  std::mt19937 random(std::stoul(arguments[3]));

  double start = cpu_seconds();
  CarriedTrace network(std::stoi(arguments[1]), kRule);
  for (long frames = std::stol(arguments[2]); frames > 0;) {
    frames -= glance(network, movie, random);
  }
  double learning = cpu_seconds() - start;
  report(learning, accuracy(network, patches(taught), patches(tested), kHome, random));
}
