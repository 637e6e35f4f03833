// The size at which the pad's picture is shown, for a network that has levels of size.

import { byId } from "./dom.js";
import { resized } from "./pattern.js";

/** Every other step lies between two levels. */
const STEPS_TO_A_DOUBLING = 6;
const FEWEST_POSITIONS = 8;

/** Sets up the slider, and gives a function to call with each new picture, which starts at its own size. */
export function startSizing(network, retina) {
  const slider = byId("shown-size");
  const steps = (times) => STEPS_TO_A_DOUBLING * Math.log2(times);
  const say = () => {
    const { pattern } = retina;
    byId("shown-pixels").textContent = pattern ? `${pattern.width}×${pattern.height} pixels` : "";
  };
  byId("sizing").hidden = network.levels.length === 1;
  return (picture) => {
    slider.disabled = !picture;
    if (picture) {
      const { width, height } = picture;
      const side = Math.max(width, height);
      const room = Math.min(network.retina.width / width, network.retina.height / height, network.mostSide / side);
      slider.min = Math.min(0, Math.ceil(steps((FEWEST_POSITIONS * network.scale) / side)));
      slider.max = Math.max(0, Math.floor(steps(room)));
      slider.value = 0;
    }
    slider.oninput = () => {
      const step = slider.valueAsNumber;
      retina.resize(step === 0 ? picture : resized(picture, 2 ** (step / STEPS_TO_A_DOUBLING)));
      say();
    };
    say();
  };
}
