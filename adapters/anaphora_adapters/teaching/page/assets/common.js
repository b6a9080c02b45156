// The data, the state of the page, and a way to build elements in which strings stay text.

const data = JSON.parse(document.getElementById("data").textContent);
const mentions = data.mentions.map(([sentence, first, stop, head]) => ({ sentence, first, stop, head }));

const state = {
  reading: data.readings[0],
  comparing: false,
  anaphor: null, // An index into `mentions`, as every candidate is.
  at: 0, // How far the stepper has gone.
  last: null, // The anaphor or mention last visited, from which the keys go on.
  chain: null, // The one chain that is being followed.
  orders: {}, // The student's preferences, by strategy and kind of anaphor: `order` and `off` index the steps.
  asked: null, // A candidate, a phrase that is none, or a token of no phrase.
  hideFallen: false,
  showsAll: false, // Every place of a ranking.
  showsRules: data.showsRules,
};

const byId = (id) => document.getElementById(id);

function say(key, fields = {}) {
  return data.phrases[key].replace(/\{(\w+)\}/g, (_, name) => fields[name]);
}

function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

/** Rule descriptions put cited words between asterisks. */
function emphasised(text) {
  return text.split(/\*([^*]+)\*/).map((piece, index) => (index % 2 ? el("i", {}, piece) : piece));
}

function figure(value) {
  return String(Math.round(value * 100) / 100).replace("-", "−");
}

function signed(value) {
  return (value < 0 ? "−" : "+") + Math.abs(value).toFixed(2);
}

/** Where a mention stands among the tokens. An omitted subject comes just before its verb. */
function placeOf(id) {
  const { first, stop, head } = mentions[id];
  return first === stop ? first - 0.5 : head;
}

function wordsOf(id) {
  const { first, stop } = mentions[id];
  return data.tokens.slice(first, stop).flat().join("").trim() || "Ø";
}

/** A, B … Z, AA: letters, since the chains have the numbers. */
function letter(index) {
  return (index >= 26 ? letter(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));
}

function candidateName(run, id) {
  if (id === null) return say("trace.no_antecedent");
  return `${run.reading.labels[id]} (${letter(run.candidates.indexOf(id))})`;
}

function candidateButton(run, id, place) {
  if (id === null) return el("i", { class: "nobody" }, say("trace.no_antecedent"));
  const attributes = {
    id: `${place}-${id}`,
    class: "candidate",
    title: [run.reading.labels[id], run.reading.features[id]].filter(Boolean).join(": "),
    "aria-label": candidateName(run, id),
    "aria-pressed": String(state.asked?.candidate === id),
    click: () => ask({ candidate: id }, run.reading),
  };
  const badge = el("b", { class: "badge" }, letter(run.candidates.indexOf(id)));
  return el("button", attributes, badge, el("span", { lang: "es" }, run.reading.labels[id]), goldTag(run, id));
}

function isGold(run, id) {
  return run.resolution.rightCandidates.includes(id);
}

function goldTag(run, id) {
  return isGold(run, id) && el("b", { class: "gold-tag" }, `★ ${say("page.gold")}`);
}

/** A winner is green only if gold does not say otherwise. */
function winnerClass(run) {
  return verdict(run).right === false ? "winner mistaken" : "winner";
}

function goldMark(right, wanted) {
  if (right === null) return null;
  const text = right ? `✓ ${say("gold.right")}` : `✗ ${say("gold.wrong")}`;
  const truth = !right && wanted ? ` · ${say("gold.wanted", { name: wanted.text })}` : "";
  return el("span", { class: `gold ${right ? "right" : "wrong"}` }, text + truth);
}
