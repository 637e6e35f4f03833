// Learns pools from line shapes that drift, and names novel ones. It is told the motion, which tessera has to see.
//
// usage: lines FAMILIAR.csv NOVEL.csv FRAMES SEED
//
// The files have the columns shape,label,x1,y1,x2,y2, and a row for each segment, on 3×3 points.
#include <fstream>
#include <string>

#include "naming.h"

namespace {

constexpr int kGrid = 3;
constexpr int kHome = 2;
constexpr Rule kRule{.rate = 0.17, .join = 0.1, .firm = 0.25, .width = 0.3};

// For each point of the grid, a bit for each point that a segment joins it to.
using Neighbours = std::array<unsigned, kGrid * kGrid>;

// Numbers the types of fragment as they are met. A fragment is two segments that share a point, and its type is their
// directions, with whether other segments meet each of its three points.
class Library {
 public:
  int types() const { return types_; }

  Stimulus detect(const Neighbours& shape) {
    Stimulus stimulus;
    for (int point = 0; point < kGrid * kGrid; point++) {
      int16_t x = point % kGrid, y = point / kGrid;
      if (shape[point] != 0) {
        stimulus.width = std::max(stimulus.width, x + 1);
        stimulus.height = y + 1;
      }
      for (unsigned first = shape[point]; first != 0; first &= first - 1) {
        for (unsigned second = first & (first - 1); second != 0; second &= second - 1) {
          int16_t& number = numbers_[arm(shape, point, first)][arm(shape, point, second)][degree(shape, point) > 2];
          if (number == 0) {
            number = ++types_;
          }
          stimulus.fragments.push_back({x, y, int16_t(number - 1)});
        }
      }
    }
    return stimulus;
  }

 private:
  static constexpr int kSteps = 2 * kGrid - 1;
  static constexpr int kArms = kSteps * kSteps * 2;

  static int degree(const Neighbours& shape, int point) { return std::popcount(shape[point]); }

  // The kind of segment that goes from a point to the lowest of some others.
  static int arm(const Neighbours& shape, int point, unsigned others) {
    int end = std::countr_zero(others);
    int across = end % kGrid - point % kGrid + kGrid - 1;
    int down = end / kGrid - point / kGrid + kGrid - 1;
    return (down * kSteps + across) * 2 + (degree(shape, end) > 1);
  }

  int types_ = 0;
  int16_t numbers_[kArms][kArms][2] = {};  // from 1
};

std::vector<Stimulus> read_shapes(const char* file, Library& library) {
  std::ifstream in(file);
  in.exceptions(std::ios::badbit | std::ios::failbit);
  std::vector<Neighbours> shapes;
  std::string row, name;
  std::getline(in, row);
  while (in.peek() != EOF) {
    std::getline(in, row);
    if (std::string_view next(row.data(), row.find(',')); next != name) {
      name = next;
      shapes.emplace_back();
    }
    // A row ends with four numbers of one digit each.
    auto number = [&](int column) { return row[row.size() - 7 + 2 * column] - '0'; };
    int start = number(1) * kGrid + number(0), end = number(3) * kGrid + number(2);
    shapes.back().at(start) |= 1 << end;
    shapes.back().at(end) |= 1 << start;
  }
  std::vector<Stimulus> stimuli;
  for (const Neighbours& shape : shapes) {
    stimuli.push_back(library.detect(shape));
  }
  return stimuli;
}

// Moves a shape from edge to edge, in one of eight directions. Gives the number of frames.
int sweep(CarriedTrace& network, const Stimulus& shape, std::mt19937& random) {
  constexpr Motion kSteps[] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
  Motion step = kSteps[below(8, random)];
  auto in_view = [&](int x, int y) { return x > -shape.width && y > -shape.height && x < kSide && y < kSide; };
  // Every way in is as likely as any other, so the corners get as much drift as the centre.
  int columns = kSide + shape.width - 1, rows = kSide + shape.height - 1;
  int from_side = step.x == 0 ? 0 : rows;
  int entry = below(from_side + (step.y == 0 ? 0 : columns - std::abs(step.x)), random);
  int column = entry < from_side ? 0 : entry - from_side + std::abs(step.x);
  int row = entry < from_side ? entry : 0;
  int x = step.x < 0 ? kSide - 1 - column : 1 - shape.width + column;
  int y = step.y < 0 ? kSide - 1 - row : 1 - shape.height + row;

  static std::vector<Event> events;
  int frames = 0;
  for (network.blank(); in_view(x, y); x += step.x, y += step.y, frames++) {
    shape.show(x, y, events);
    network.show(events, [&](int) { return Motion{step.x * kSubpixels, step.y * kSubpixels}; });
  }
  return frames;
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 5) {
    std::fputs("usage: lines FAMILIAR.csv NOVEL.csv FRAMES SEED\n", stderr);
    return 2;
  }
  Library library;
  std::vector<Stimulus> familiar = read_shapes(arguments[1], library);
  std::vector<Stimulus> novel = read_shapes(arguments[2], library);
  std::mt19937 random(std::stoul(arguments[4]));

  double start = cpu_seconds();
  CarriedTrace network(library.types(), kRule);
  for (long frames = std::stol(arguments[3]); frames > 0;) {
    frames -= sweep(network, familiar[below(familiar.size(), random)], random);
  }
  double learning = cpu_seconds() - start;
  report(learning, accuracy(network, novel, novel, kHome, random));
}
