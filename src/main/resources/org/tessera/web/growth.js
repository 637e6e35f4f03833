// The view of growth. Java trains a twin of the network; this collects its snapshots and plays them.

import { ask } from "./api.js";
import { colour } from "./canvas.js";
import { drawCoverage } from "./coverage.js";
import { byId, counted, element } from "./dom.js";
import { receivedPool } from "./pool-map.js";
import { Sheet } from "./sheet.js";
import { paintFragment, thumbnail } from "./thumbnail.js";

const POLL_MS = 250;
const RETRY_MS = 1000;
const SNAPSHOT_MS = 220;

export class Growth {
  #sheet;
  #slider = byId("moment");
  #snapshots = [];
  #plan;
  #started = false;
  #ended = false;
  #timer = null;

  constructor(network) {
    this.#sheet = new Sheet(network);
    byId("play").onclick = () => this.#play(this.#timer === null);
    this.#slider.oninput = () => {
      this.#play(false);
      this.#show(this.#slider.valueAsNumber);
    };
  }

  /** Starts the twin's training, the first time. */
  async open() {
    if (this.#started) {
      return;
    }
    this.#started = true;
    byId("growth-plan").textContent = "Preparing a twin of this network…";
    this.#play(true);
    while (!this.#ended) {
      let pause = POLL_MS;
      try {
        this.#take(await ask("growth", { from: this.#snapshots.length }));
      } catch (failure) {
        byId("growth-end").textContent = `${failure.message} Trying again…`;
        pause = RETRY_MS;
      }
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }

  #take({ snapshots, plan, sameWiring, failure }) {
    this.#snapshots.push(...snapshots);
    this.#slider.max = Math.max(0, this.#snapshots.length - 1);
    this.#plan = plan;
    this.#ended = failure !== undefined || sameWiring !== undefined;
    if (failure !== undefined) {
      byId("growth-plan").textContent = `No replay: ${failure}.`;
      byId("growth-end").textContent = "";
    } else if (plan) {
      byId("growth-plan").textContent = account(plan);
      byId("growth-end").textContent = this.#ended ? outcome(sameWiring) : "The twin is still learning…";
    }
    if (snapshots.length > 0) {
      this.#show(this.#slider.valueAsNumber);
    }
  }

  #play(on) {
    clearInterval(this.#timer);
    this.#timer = on ? setInterval(() => this.#step(), SNAPSHOT_MS) : null;
    byId("play").textContent = on ? "Pause" : "Play";
    if (on && this.#ended && this.#snapshots.length > 0 && this.#slider.value === this.#slider.max) {
      this.#show(0);
    }
  }

  #step() {
    const next = this.#slider.valueAsNumber + 1;
    if (next < this.#snapshots.length) {
      this.#show(next);
    } else if (this.#ended) {
      this.#play(false);
    }
  }

  #show(moment) {
    const { frames, connected, pools } = this.#snapshots[moment];
    this.#slider.value = moment;
    byId("frames").textContent = `${counted(frames)} frames`;
    byId("connected").textContent = `${(100 * connected).toFixed(1)}% of F1's units drive a pool`;
    drawCoverage(this.#snapshots, moment, this.#plan.frames);
    byId("pool-maps").replaceChildren(...pools.map((pool) => this.#figure(receivedPool(pool))));
  }

  #figure({ pool, fragment, own, stray, all }) {
    const [map, glyph] = [element("canvas"), thumbnail()];
    paintFragment(glyph, fragment);
    this.#sheet.paint(map, (fill) => {
      fill(own, colour("f2"));
      fill(stray, colour("stray"));
    });
    const places = element("span", { className: "hint", title: "Places with a synapse" }, counted(all.length));
    return element("figure", {}, element("figcaption", {}, glyph, `Pool ${pool}`, places), map);
  }
}

function account({ rule, stimuli, sameStimuli }) {
  const which = sameStimuli
    ? "They are the very ones that the saved network saw."
    : "They are not those that the saved network saw, which its file does not hold. Start with --config to name them.";
  return `A twin of this network, with its fragments, its seed and its rule (${rule}), learns its pools again now.
    ${counted(stimuli)} unlabelled stimuli drift over its retina. ${which}`;
}

const outcome = (sameWiring) =>
  sameWiring
    ? "The twin ended with exactly the saved network's wiring."
    : "The twin ended with wiring that differs from the saved network's.";
