// The text: its chains when no anaphor is open, and the candidates when one is.

const COLOURS = 8;

/** A span, since a real button would let *traerla* break across lines. */
function anaphorButton(id, reading, chain) {
  const resolution = reading.resolutions[id];
  const isOmitted = mentions[id].first === mentions[id].stop;
  const classes = ["anaphor", isOmitted && "omitted", !chain && "unlinked", id === state.anaphor && "current"];
  const attributes = {
    id: `anaphor-${id}`,
    class: classes.filter(Boolean).join(" "),
    role: "button",
    tabindex: 0,
    "aria-current": id === state.anaphor && "true",
    title: resolution && state.anaphor === null && `${resolution.kind} → ${resolution.answer}`,
  };
  const zero = isOmitted && el("span", { class: "word", tabindex: -1, "data-zero": id }, resolution?.inverted ? "(Ø)" : "Ø");
  return el("span", attributes, zero);
}

/** Every stretch to mark, each as its outer element and the one that takes its words. */
function stretches(reading, run) {
  const chainOf = new Map(reading.chains.flatMap((chain, index) => chain.mentions.map((id) => [id, index + 1])));
  const anaphors = new Set(data.anaphors.filter((id) => id in reading.resolutions || id === state.anaphor));
  const marked = state.anaphor === null ? chainOf.keys() : (run?.candidates ?? []);
  return [...new Set([...marked, ...anaphors])].map((id) => {
    const chain = chainOf.get(id);
    const outer = el("span", { "data-mention": id });
    const inner = anaphors.has(id) ? outer.appendChild(anaphorButton(id, reading, chain)) : outer;
    const after = [];
    if (mentions[id].stop - mentions[id].first < 2) outer.style.whiteSpace = "nowrap";
    if (state.anaphor === null) {
      const right = reading.resolutions[id]?.right ?? null;
      if (chain && (state.chain ?? chain - 1) === chain - 1) {
        outer.className = `mention colour-${(chain - 1) % COLOURS}`;
        after.push(el("sub", {}, chain));
      }
      if (chain) outer.dataset.chain = chain - 1;
      if (right !== null) after.push(el("sup", { class: right ? "right" : "wrong" }, right ? "✓" : "✗"));
    } else if (run?.candidates.includes(id)) {
      outer.className = "offered";
      after.push(el("b", { class: "badge" }, letter(run.candidates.indexOf(id))));
    }
    return { ...mentions[id], outer, inner, after };
  });
}

function drawText(run) {
  // An omitted subject comes before whatever else starts at its token, and a long stretch before a short one.
  const reach = (stretch) => (stretch.stop === stretch.first ? data.tokens.length + 1 : stretch.stop);
  const waiting = stretches(state.reading, run).sort((a, b) => b.first - a.first || reach(a) - reach(b));
  const root = { inner: document.createDocumentFragment(), stop: Infinity };
  const open = [root];
  data.tokens.forEach(([space, word], index) => {
    open.at(-1).inner.append(space);
    while (waiting.at(-1)?.first === index) {
      const stretch = waiting.pop();
      open.at(-1).inner.append(stretch.outer);
      if (stretch.stop === index) {
        stretch.outer.append(...stretch.after);
        open.at(-1).inner.append("\u00a0");
      } else {
        open.push({ ...stretch, stop: Math.min(stretch.stop, open.at(-1).stop) });
      }
    }
    if (word) open.at(-1).inner.append(el("span", { class: "word", tabindex: -1, "data-token": index }, word));
    while (open.at(-1).stop === index + 1) {
      const { outer, after } = open.pop();
      outer.append(...after);
    }
  });
  byId("text").replaceChildren(root.inner);
  byId("text").classList.toggle("following", state.anaphor === null && state.chain !== null);
}

/** Who is left, and at the answer who won and whom gold wants. */
function markText(run, left, isAnswer) {
  const text = byId("text");
  const isMistaken = isAnswer && verdict(run).right === false;
  for (const element of text.querySelectorAll(".offered")) {
    const id = Number(element.dataset.mention);
    const wins = isAnswer && run.winners.includes(id);
    element.classList.toggle("fallen", !left.includes(id));
    element.classList.toggle("winner", wins);
    element.classList.toggle("mistaken", wins && isMistaken);
    element.classList.toggle("golden", isMistaken && isGold(run, id));
    element.classList.toggle("asked", id === state.asked?.candidate);
  }
  for (const element of text.querySelectorAll(".wanted, .here")) element.classList.remove("wanted", "here");
  const { first, stop } = (isMistaken && run.resolution.wanted) || {};
  for (let token = first; token < stop; token++) wordElement(token)?.classList.add("wanted");
  if (state.anaphor === null && state.chain !== null) mentionElement(state.last)?.classList.add("here");
}

const wordElement = (token) => byId("text").querySelector(`[data-token="${token}"]`);
const mentionElement = (id) => byId("text").querySelector(`[data-mention="${id}"]`);

function drawStructure() {
  if (state.anaphor === null) return;
  const pieces = state.reading.brackets[mentions[state.anaphor].sentence].split(/([[{][A-Z]+ |[\]}]+)/);
  const marked = pieces.map((piece, index) => (index % 2 ? el("b", {}, piece) : piece));
  fill(byId("brackets"), marked);
}
