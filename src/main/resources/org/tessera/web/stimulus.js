// Where the stimulus comes from: the pad, the examples, or a file.

import { upload } from "./api.js";
import { byId, clamp, counted, notify } from "./dom.js";
import { InkPad } from "./ink-pad.js";
import { LinePad } from "./line-pad.js";
import { received } from "./pattern.js";
import { fillShelf } from "./thumbnail.js";

const LARGEST_PAD = 128;

/** Sets up the pad, which tells of each new pattern, and gives a function that puts a stimulus on it. */
export function startStimulus(network, changed) {
  const size = byId("pad-size");
  const tell = (pattern) => {
    size.value = pad.side;
    changed(pattern);
  };
  const examples = network.examples.map(({ pattern }) => ({ pattern: received(pattern) }));
  const pad = network.lines ? new LinePad(tell) : new InkPad(tell, examples[0].pattern, network.scale);
  const choose = ({ pattern, label }) => {
    pad.load(pattern);
    byId("label").value = label ?? "";
  };

  byId("pad-hint").textContent = pad.hint;
  size.max = Math.min(network.retina.width, network.retina.height, LARGEST_PAD * network.scale, network.mostSide);
  size.onchange = () => pad.clear(clamp(Math.round(size.valueAsNumber) || pad.side, 2, Number(size.max)));
  byId("back").onclick = () => pad.undo();
  byId("clear").onclick = () => {
    pad.clear(pad.side);
    byId("label").value = "";
  };
  fillShelf(byId("examples"), examples, choose);
  onFile((dropped) => read(dropped, network.mostFileBytes, choose));
  choose(examples[0]);
  return choose;
}

function onFile(take) {
  const chooser = byId("file");
  byId("open").onclick = () => chooser.click();
  chooser.onchange = () => {
    const [chosen] = chooser.files;
    chooser.value = "";
    return chosen && take(chosen);
  };
  window.ondragover = (event) => {
    event.preventDefault();
    document.body.classList.add("receiving");
  };
  window.ondragleave = () => document.body.classList.remove("receiving");
  window.ondrop = (event) => {
    event.preventDefault();
    document.body.classList.remove("receiving");
    const { files } = event.dataTransfer;
    return files.length === 1 ? take(files[0]) : notify("Drop one file. A .zip may hold many pictures.");
  };
}

async function read(dropped, mostBytes, choose) {
  if (dropped.size > mostBytes) {
    throw new Error(`The file ${dropped.name} is larger than the limit of ${mostBytes / 2 ** 20} MiB.`);
  }
  const { count, stimuli } = await upload(dropped);
  const shown = stimuli.map((stimulus) => ({ ...stimulus, pattern: received(stimulus.pattern) }));
  if (count > 1) {
    const part = count > shown.length ? `The first ${shown.length} of ${counted(count)} in` : "From";
    byId("examples-title").textContent = `${part} ${dropped.name}`;
    fillShelf(byId("examples"), shown, choose);
  }
  choose(shown[0]);
  const most = Math.max(...shown.map(({ shrunk }) => shrunk));
  if (most > 1) {
    notify(`Shrunk by a factor of ${count > 1 ? "up to " : ""}${most}, to fit the retina.`);
  }
}
