// F1 and F2 side by side: as the stimulus moves, the first moves with it and the second holds still.

import { ask } from "./api.js";
import { colour, paintBoard, pointOn } from "./canvas.js";
import { byId, counted, element } from "./dom.js";
import { receivedPool } from "./pool-map.js";
import { Sheet } from "./sheet.js";
import { paintFragment, thumbnail } from "./thumbnail.js";

const NO_POOL = -1;

export class Layers {
  #network;
  #sheet;
  #squares;
  #response;
  #tiles = "";
  #chosen = null;

  constructor(network) {
    this.#network = network;
    this.#sheet = new Sheet(network);
    const width = Math.ceil(Math.sqrt(Math.max(1, network.pools)));
    this.#squares = { width, height: width };
    byId("f2").onclick = (event) => {
      const { x, y } = pointOn(byId("f2"), this.#squares, event);
      const pool = Math.floor(y) * width + Math.floor(x);
      return pool < network.pools && this.#choose(pool);
    };
  }

  show(response) {
    this.#response = response;
    this.#drawF1(response.f1);
    this.#drawF2(response.f2);
    this.#fillTiles(response.f2);
    const chosen = this.#chosen;
    byId("chosen").textContent = chosen
      ? `Pool ${chosen.pool} gathers from F1 at ${counted(chosen.all.length)} of ${counted(this.#sheet.places)} places.`
      : "Click a pool to see where it gathers from.";
  }

  async #choose(pool) {
    this.#chosen = this.#chosen?.pool === pool ? null : { ...receivedPool(await ask("pool", { pool })), pool };
    this.show(this.#response);
  }

  /** Units that drive no pool are grey, and those that drive the chosen one have F2's colour. */
  #drawF1({ places, percents, pools }) {
    const { f1Units } = this.#network;
    const unheard = pools.filter((pool) => pool === NO_POOL).length;
    const rest = unheard > 0 ? `, ${counted(unheard)} in no pool` : ` of ${counted(f1Units)}`;
    byId("f1-count").textContent = counted(places.length) + rest;
    this.#sheet.paint(byId("f1"), (fill, pen) => {
      fill(this.#chosen?.all ?? [], colour("f2-pale"));
      const [pooled, free] = [colour("f1"), colour("muted")];
      places.forEach((place, k) => {
        pen.globalAlpha = 0.35 + 0.005 * percents[k];
        fill([place], pools[k] === NO_POOL ? free : pooled);
      });
      pen.globalAlpha = 1;
      const driving = places.filter((_, k) => pools[k] === this.#chosen?.pool);
      fill(driving, colour("f2"));
    });
  }

  #drawF2({ pools, percents }) {
    const { width } = this.#squares;
    byId("f2-count").textContent = `${counted(pools.length)} of ${counted(this.#network.pools)}`;
    const square = (pool) => [(pool % width) + 0.08, Math.floor(pool / width) + 0.08, 0.84, 0.84];
    paintBoard(byId("f2"), this.#squares, (pen) => {
      pen.fillStyle = "#e9edf2";
      for (let pool = 0; pool < this.#network.pools; pool++) {
        pen.fillRect(...square(pool));
      }
      pen.fillStyle = colour("f2");
      pools.forEach((pool, k) => {
        pen.globalAlpha = 0.25 + 0.0075 * percents[k];
        pen.fillRect(...square(pool));
      });
      if (this.#chosen) {
        Object.assign(pen, { globalAlpha: 1, lineWidth: width / 90, strokeStyle: colour("ink") });
        pen.strokeRect(...square(this.#chosen.pool));
      }
    });
  }

  /** Tiles are made again only if they differ, so that one keeps the keyboard's focus while the stimulus moves. */
  #fillTiles({ pools, tiles }) {
    const shelf = byId("tiles");
    const which = tiles.length < pools.length ? `The ${tiles.length} strongest pools` : "Active pools";
    byId("tiles-title").textContent = `${which}, by their fragments`;
    const key = tiles.map(({ pool, fragment }) => [pool, fragment.type]).join();
    if (key !== this.#tiles) {
      this.#tiles = key;
      shelf.replaceChildren(...tiles.map((tile) => this.#tile(tile)));
    }
    tiles.forEach(({ pool }, k) => {
      shelf.children[k].ariaPressed = pool === this.#chosen?.pool;
    });
  }

  #tile({ pool, fragment }) {
    const canvas = thumbnail();
    paintFragment(canvas, fragment);
    return element("button", { type: "button", title: `Pool ${pool}`, onclick: () => this.#choose(pool) }, canvas);
  }
}
