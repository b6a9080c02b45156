// The list of chains, and following one of them through the text.

const followed = () => state.reading.chains[state.chain];

/** The anaphors that the keys and the arrows go through: all, or those of the chain. */
function anaphorRoute() {
  const own = data.anaphors.filter((id) => followed()?.mentions.includes(id));
  return own.length && (state.anaphor === null || own.includes(state.anaphor)) ? own : data.anaphors;
}

function follow(chain, mention) {
  update({ chain, last: mention ?? state.last, asked: null }, true);
}

function moveMention(by) {
  const { mentions: members } = followed();
  const next = members[members.indexOf(state.last) + by];
  if (next === undefined) return;
  update({ last: next });
  showPlace();
}

function chainList() {
  const item = ({ name, mentions: members }, index) => {
    const isOn = index === state.chain;
    const click = () => (isOn ? follow(null) : follow(index, members[0]));
    const attributes = { id: `chain-${index}`, class: `mention colour-${index % COLOURS}`, lang: "es", "aria-pressed": String(isOn), click };
    return el("li", {}, el("button", attributes, name, el("sub", {}, index + 1)), " ", el("small", {}, say("page.mentions", { count: members.length })));
  };
  const { chains } = state.reading;
  return chains.length > 0 && [el("h2", {}, say("page.chains")), el("ul", { id: "chains" }, chains.map(item))];
}

function chainControls() {
  if (!followed()) return null;
  const { name, mentions: members } = followed();
  const place = members.indexOf(state.last);
  const title = say("page.following", { name });
  const stop = control("unfollow", "✕", true, () => follow(null), say("page.unfollow"));
  if (state.anaphor !== null) return el("div", { class: "chain" }, el("small", {}, title), stop);
  return el(
    "div",
    { class: "chain" },
    el("h2", {}, title),
    control("previous-mention", "‹", place > 0, () => moveMention(-1), say("page.previous_mention")),
    el("small", {}, `${place + 1}/${members.length}`),
    control("next-mention", "›", place < members.length - 1, () => moveMention(1), say("page.next_mention")),
    stop,
  );
}
