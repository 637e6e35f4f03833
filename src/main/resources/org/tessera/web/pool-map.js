// Where on the retina a pool has its synapses.

import { bytesOf } from "./api.js";

/** The places whose bits are set. */
function placesIn(base64) {
  const places = [];
  bytesOf(base64).forEach((byte, k) => {
    for (let bit = 0; bit < 8; bit++) {
      if (byte & (1 << bit)) {
        places.push(8 * k + bit);
      }
    }
  });
  return places;
}

/** A pool as Java sends it, with lists of places: of its own fragment's synapses, of others', and of either. */
export function receivedPool(sent) {
  const [own, stray] = [placesIn(sent.own), placesIn(sent.stray)];
  return { ...sent, own, stray, all: [...new Set([...own, ...stray])] };
}
