// The conjunction units' responses, and the name that wins.

import { byId, element } from "./dom.js";

/** The name that wins, or all of those that tie. */
export const nameOf = ({ label, ties }) => [label, ...ties].join(" or ");

/** Shows a response at a place, which is null if there is no stimulus. */
export function showAnswer(response, at) {
  const { label, ties, cause, score, conjunctions, answerMs } = response;
  const silence = conjunctions.length === 0 ? "Nothing taught yet" : "No unit responds";
  const answer = byId("answer");
  const text = nameOf(response) || (at ? silence : "No answer");
  // Screen readers speak each change to an output.
  if (answer.textContent !== text) {
    answer.textContent = text;
  }
  answer.style.setProperty("--letters", text.length);
  answer.classList.toggle("silent", label === "");
  answer.classList.toggle("tied", ties.length > 0);
  const tie = `A tie: the network cannot tell ${[label, ...ties].map((name) => `“${name}”`).join(" from ")} here.`;
  byId("answer-cause").textContent = ties.length > 0 ? tie : cause;
  const details = [at && `at ${at.x},${at.y}`, label && score.toFixed(2), answerMs && `${answerMs.toFixed(0)} ms`];
  byId("answer-detail").textContent = details.filter(Boolean).join(" · ");
  byId("units").replaceChildren(...conjunctions.map((unit) => bar(unit, unit.label === label && ties.length === 0)));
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
