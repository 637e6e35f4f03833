// The conjunction units' responses, and the name that wins.

import { byId, element } from "./dom.js";

/** Shows a response at a place, which is null if there is no stimulus. */
export function showAnswer({ label, score, conjunctions, answerMs }, at) {
  const silence = conjunctions.length === 0 ? "Nothing taught yet" : "No unit responds";
  const answer = byId("answer");
  const text = label || (at ? silence : "No answer");
  // Screen readers speak each change to an output.
  if (answer.textContent !== text) {
    answer.textContent = text;
  }
  answer.style.setProperty("--letters", text.length);
  answer.classList.toggle("silent", label === "");
  const details = [at && `at ${at.x},${at.y}`, label && score.toFixed(2), answerMs && `${answerMs.toFixed(0)} ms`];
  byId("answer-detail").textContent = details.filter(Boolean).join(" · ");
  byId("units").replaceChildren(...conjunctions.map((unit) => bar(unit, unit.label === label)));
}

function bar({ label, response }, wins) {
  const length = element("span", { className: "bar" });
  length.style.setProperty("--response", `${100 * response}%`);
  return element(
    "li",
    { className: wins ? "winner" : "" },
    element("span", { className: "label", title: label }, label),
    length,
    element("span", {}, response.toFixed(2)),
  );
}
