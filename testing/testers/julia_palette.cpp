#include "testers/julia_palette.hpp"

#include <cmath>
#include <limits>
#include <numbers>

namespace gabbro::tester {
namespace {

constexpr double kBrightest = 65535;

Rgb16 classic_colour(double smooth) {
  const auto sawtooth = [smooth](double factor) {
    return static_cast<std::uint16_t>(std::fmod(factor * smooth, kBrightest));
  };
  return {sawtooth(1792), sawtooth(3584), sawtooth(512)};
}

// Three cosines out of phase lead from blue through white to orange. Counts crowd together near
// the set, so the phase follows their logarithm.
Rgb16 smooth_colour(double smooth) {
  const double turns = 0.5 * std::log1p(smooth / 8);
  const auto wave = [turns](double lead) {
    const double level = std::sin(std::numbers::pi * (turns + lead));
    return static_cast<std::uint16_t>(kBrightest * level * level);
  };
  return {wave(-0.08), wave(0.02), wave(0.12)};
}

}  // namespace

Rgb16 colour_of(double smooth, Palette palette) {
  if (!(smooth > 0 && smooth <= std::numeric_limits<int>::max())) return {};
  return palette == Palette::classic ? classic_colour(smooth) : smooth_colour(smooth);
}

}  // namespace gabbro::tester
