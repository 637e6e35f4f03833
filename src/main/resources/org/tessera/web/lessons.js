// Teaching, taking a lesson back, and downloading the taught network.

import { ask, download } from "./api.js";
import { byId, element, notify } from "./dom.js";
import { fieldsOf, received } from "./pattern.js";
import { fillShelf } from "./thumbnail.js";

/**
 * Sets up teaching of what is on the retina. It can put a stimulus on the pad, and tells when the network changes.
 * It gives a function to call with any edition of the lessons that Java mentions, since another tab may change them.
 */
export function startLessons(network, retina, choose, changed) {
  const label = byId("label");
  const tabs = new BroadcastChannel("lessons");
  let shown = -1;
  let busy = false;
  const list = ({ lessons, labels, edition }) => {
    shown = edition;
    label.placeholder = unusedLabel(labels);
    byId("taught").hidden = lessons.length === 0;
    const stimuli = lessons.map((lesson) => ({ ...lesson, pattern: received(lesson.pattern) }));
    fillShelf(byId("lessons"), stimuli, (lesson) => {
      choose({ pattern: lesson.pattern });
      retina.taughtAt(lesson);
    });
  };
  const catchUp = async () => {
    const now = await ask("describe");
    if (now.edition > shown) {
      list(now);
      retina.taughtAt(null);
      changed();
    }
  };
  const change = async (action, fields) => {
    const { pattern, at } = retina;
    busy = true;
    try {
      list(await ask(action, fields));
    } catch (failure) {
      await catchUp();
      throw failure;
    } finally {
      busy = false;
    }
    tabs.postMessage(shown);
    retina.taughtAt(action === "teach" && retina.pattern === pattern ? at : null);
    changed();
  };
  // The second click of a double click may come after the first has been answered.
  const isRepeat = (click) => busy || click.detail > 1;

  byId("teach").onclick = (click) => !isRepeat(click);
  byId("lesson").onsubmit = async (event) => {
    event.preventDefault();
    const name = label.value.trim();
    if (!retina.pattern) {
      return notify("Draw something to teach first.");
    }
    if (retina.isTaught && name === "") {
      return notify("This has been taught. To teach it again, type a name.");
    }
    await change("teach", { ...fieldsOf(retina.pattern), ...retina.at, label: name || label.placeholder });
    label.value = "";
    byId("retina").focus({ preventScroll: true });
  };
  byId("undo").onclick = (click) => !isRepeat(click) && change("undo", { edition: shown });
  byId("download").onclick = async () => {
    element("a", { href: URL.createObjectURL(await download()), download: network.download }).click();
  };
  const heard = (edition) => edition > shown && !busy && catchUp();
  tabs.onmessage = ({ data }) => heard(data);
  window.addEventListener("focus", () => heard(Number.POSITIVE_INFINITY));
  list(network);
  return heard;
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
