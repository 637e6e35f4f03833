// Starts the page, and switches between its two views.

import { ask } from "./api.js";
import { byId, counted, notify } from "./dom.js";
import { Growth } from "./growth.js";
import { startRecognition } from "./recognition.js";

window.addEventListener("unhandledrejection", (event) => notify(event.reason.message));

ask("describe").then((network) => {
  const { width, height } = network.retina;
  const scale = network.scale > 1 ? `${network.scale} pixels to a position · ` : "";
  const levels = network.levels.length > 1 ? `${network.levels.length} levels of size · ` : "";
  document.title = `${network.name} · tessera`;
  byId("about").textContent =
    `${network.name} · ${width}×${height} retina · ${scale}${levels}${counted(network.pools)} pools · ` +
    `${counted(network.frames)} frames of drift`;

  startRecognition(network);
  const growth = new Growth(network);
  byId("views").onchange = ({ target }) => {
    byId("recognition").hidden = target.value !== "recognition";
    byId("growth").hidden = target.value !== "growth";
    return target.value === "growth" && growth.open();
  };
});
