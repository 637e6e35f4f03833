// Teaching, taking a lesson back, and downloading the taught network.

import { ask, download } from "./api.js";
import { byId, element, notify } from "./dom.js";
import { fieldsOf, received } from "./pattern.js";
import { fillShelf } from "./thumbnail.js";

/** Sets up teaching of what is on the retina. It can put a stimulus on the pad, and tells when the network changes. */
export function startLessons(network, retina, choose, changed) {
  const label = byId("label");
  const list = ({ lessons, labels }) => {
    label.placeholder = unusedLabel(labels);
    byId("taught").hidden = lessons.length === 0;
    const stimuli = lessons.map((lesson) => ({ ...lesson, pattern: received(lesson.pattern) }));
    fillShelf(byId("lessons"), stimuli, (lesson) => {
      choose({ pattern: lesson.pattern });
      retina.taughtAt(lesson);
    });
  };
  const change = async (button, action, fields) => {
    const { pattern, at } = retina;
    button.disabled = true;
    try {
      list(await ask(action, fields));
    } finally {
      button.disabled = false;
    }
    retina.taughtAt(action === "teach" && retina.pattern === pattern ? at : null);
    changed();
  };

  byId("lesson").onsubmit = async (event) => {
    event.preventDefault();
    if (!retina.pattern) {
      return notify("Draw something to teach first.");
    }
    const fields = { ...fieldsOf(retina.pattern), ...retina.at, label: label.value.trim() || label.placeholder };
    await change(byId("teach"), "teach", fields);
    label.value = "";
    byId("retina").focus({ preventScroll: true });
  };
  byId("undo").onclick = () => change(byId("undo"), "undo");
  byId("download").onclick = async () => {
    element("a", { href: URL.createObjectURL(await download()), download: network.download }).click();
  };
  list(network);
}

/** The first of A to Z, then A2 to Z2 and so on, that has not been taught. */
function unusedLabel(labels) {
  const taken = new Set(labels);
  for (let k = 0; ; k++) {
    const label = String.fromCharCode(65 + (k % 26)) + (k < 26 ? "" : Math.floor(k / 26) + 1);
    if (!taken.has(label)) {
      return label;
    }
  }
}
