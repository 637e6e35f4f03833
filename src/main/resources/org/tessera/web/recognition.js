// The view of recognition. Whenever the stimulus, its place or the network changes, it asks Java and shows the answer.

import { nameOf, showAnswer } from "./answer.js";
import { ask, coalesced } from "./api.js";
import { byId, percent } from "./dom.js";
import { Layers } from "./layers.js";
import { startLessons } from "./lessons.js";
import { fieldsOf } from "./pattern.js";
import { drawRaster } from "./raster.js";
import { drawRates } from "./rates.js";
import { Retina } from "./retina.js";
import { startSizing } from "./sizing.js";
import { startStimulus } from "./stimulus.js";

const SILENCE = {
  f1: { places: [], percents: [], pools: [] },
  f2: { pools: [], percents: [], tiles: [] },
  conjunctions: [],
  label: "",
  ties: [],
  cause: "",
};

export function startRecognition(network) {
  const kind = byId("unit-kind");
  const units = () => Object.fromEntries(new FormData(kind));
  const layers = new Layers(network);
  const show = (response, at) => {
    layers.show(response);
    showAnswer(response, at);
    drawRates(response, network);
    drawRaster(response);
  };
  const refresh = coalesced(async () => {
    const { pattern, at } = retina;
    if (!pattern) {
      return show(SILENCE, null);
    }
    const record = retina.expect();
    const asked = performance.now();
    const response = await ask("show", { ...fieldsOf(pattern), ...at, ...units() }).catch((failure) => {
      // An earlier answer must not stand as if it were this one's.
      show(SILENCE, null);
      throw failure;
    });
    byId("latency").textContent = `The network answered in ${(performance.now() - asked).toFixed(0)} ms`;
    show(response, at);
    record(nameOf(response));
    heardOfLessons(response.edition);
  });
  const retina = new Retina(network, refresh);
  const offerSizes = startSizing(network, retina);
  const choose = startStimulus(network, (pattern) => {
    retina.show(pattern);
    offerSizes(pattern);
    refresh();
  });
  const heardOfLessons = startLessons(network, retina, choose, refresh);

  kind.oninput = () => {
    const chosen = units();
    const spiking = chosen.units === "spiking";
    byId("rates").hidden = spiking;
    byId("raster").hidden = !spiking;
    byId("noise").hidden = !spiking;
    byId("jitter").textContent = `${chosen.jitter} ms`;
    byId("loss").textContent = percent(chosen.loss);
    retina.forget();
    refresh();
  };
}
