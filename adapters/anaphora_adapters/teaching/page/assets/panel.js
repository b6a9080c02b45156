// The panel beside the text: the chains, one strategy's stepper, or all the strategies side by side.

const NAMES_LISTED = 4;

function strategyTabs() {
  const tab = (id, text, isOn, click) => el("button", { id, "aria-pressed": String(isOn), click }, text);
  const tabs = data.readings.map((reading, index) =>
    tab(`strategy-${index}`, reading.name, reading === state.reading && !state.comparing, () => useStrategy(reading)),
  );
  return [tabs, tabs.length > 1 && data.anaphors.length > 0 && tab("compare", say("page.side_by_side"), state.comparing, compare)];
}

function overview() {
  const marks = Object.values(state.reading.resolutions).filter((resolution) => resolution.right !== null);
  const tally = { right: marks.filter((resolution) => resolution.right).length, total: marks.length };
  const chain = ({ name, mentions: members }, index) => {
    const click = () => byId("text").querySelector(`[data-mention="${members[0]}"]`).scrollIntoView({ block: "center" });
    const label = el("button", { class: `mention colour-${index % COLOURS}`, lang: "es", click }, name, el("sub", {}, index + 1));
    return el("li", {}, label, " ", el("small", {}, say("page.mentions", { count: members.length })));
  };
  return {
    card: [
      el("p", { class: "lead" }, say(data.anaphors.length ? "page.invitation" : "trace.no_anaphors")),
      marks.length > 0 && el("p", { id: "tally" }, say("gold.tally", tally)),
    ],
    detail: state.reading.chains.length > 0 && [el("h2", {}, say("page.chains")), el("ul", { id: "chains" }, state.reading.chains.map(chain))],
  };
}

/** `aria-disabled` keeps the focus on a button that has reached its end. */
function control(id, text, isEnabled, action, label) {
  return el("button", { id, title: label, "aria-label": label, "aria-disabled": String(!isEnabled), click: () => isEnabled && action() }, text);
}

function controls(run) {
  const place = data.anaphors.indexOf(state.anaphor);
  const kind = (run ?? data.readings.map((reading) => replay(reading, state.anaphor)).find(Boolean)).resolution.kind;
  const last = run?.stops.length ?? 0;
  return [
    el(
      "div",
      { class: "anaphors" },
      el("h2", {}, el("span", { class: "anaphor current", lang: "es" }, wordsOf(state.anaphor)), " ", el("small", {}, kind)),
      control("previous-anaphor", "‹", place > 0, () => moveAnaphor(-1), say("page.previous_anaphor")),
      el("small", {}, `${place + 1}/${data.anaphors.length}`),
      control("next-anaphor", "›", place < data.anaphors.length - 1, () => moveAnaphor(1), say("page.next_anaphor")),
      control("close", "✕", true, () => openAnaphor(null), say("page.close")),
    ),
    last > 0 && !state.comparing &&
      el(
        "div",
        { class: "steps" },
        control("back", `← ${say("page.back")}`, state.at > 0, () => goTo(state.at - 1)),
        control("next", `${say("page.next")} →`, state.at < last, () => goTo(state.at + 1)),
        control("finish", `${say("page.finish")} ⇥`, state.at < last, () => goTo(last)),
        el("small", {}, say("page.progress", { number: state.at + 1, total: last + 1 })),
      ),
  ];
}

function effect(run, row) {
  const names = (ids) => {
    const rest = ids.length > NAMES_LISTED ? [say("trace.others", { count: ids.length - NAMES_LISTED })] : [];
    return [...ids.slice(0, NAMES_LISTED).map((id) => candidateName(run, id)), ...rest].join(", ");
  };
  if (row.stage === "candidates") return el("p", { class: "note" }, say(row.left.length ? "page.ask" : "trace.nobody"));
  if (row.shortlists) return el("p", { class: "falls" }, `✗ ${say("trace.rest_fall", { count: row.dropped.length })}`);
  if (row.stage === "ranking") return null;
  if (row.splits) return el("p", { class: "right" }, `✓ ${names(row.left)}`);
  if (row.dropped.length) return el("p", { class: "falls" }, `✗ ${say("trace.falls", { names: names(row.dropped) })}`);
  const isSkipped = row.stage === "preference" && !row.left.some((id) => row.satisfied.includes(id));
  return el("p", { class: "note" }, say(isSkipped ? "trace.skipped" : "trace.all_pass"));
}

function answerLine(run) {
  const { text, right } = verdict(run);
  return el("p", { class: "lead" }, "→ ", el("b", { class: "answer" }, text), " ", goldMark(right, run.resolution.wanted));
}

function answerCard(run) {
  const last = decisive(run);
  const gain = last?.stage === "ranking" && largestGain(run, last);
  const reset = el("button", { id: "reset", class: "link", click: () => reorder(null, new Set()) }, say("page.reset"));
  return [
    el("h3", {}, say("stage.answer")),
    answerLine(run),
    !run.rows.some((row) => row.stage === "candidates") && el("p", { class: "note" }, say("outcome.settled")),
    last && el("p", { id: "decided", class: "note" }, gain || [`${say("page.decided")} `, ruleText(last.rule)]),
    run.isChanged && el("p", { id: "changed" }, say("page.changed", { answer: run.resolution.answer }), " ", reset),
  ];
}

function stepCard(run, row) {
  return [
    el("h3", {}, row.title, " ", el("code", {}, row.rule.name)),
    el("p", { class: "lead" }, ruleText(row.rule)),
    effect(run, row),
    row.rule.example && el("p", { class: "note example" }, emphasised(say("trace.example", { text: row.rule.example }))),
  ];
}

function stepper(run, left) {
  if (!run) return { card: el("p", { class: "lead" }, `${state.reading.name} ${say("outcome.undetected")}.`) };
  const row = run.stops[state.at];
  // A candidate that is asked about shows the ranking in which it fell.
  const missed = run.rows.find((other) => other.shortlists && other.dropped.includes(state.asked?.candidate));
  const shown = row ?? missed ?? run.rows.findLast((other) => other.stage === "ranking" && !other.detects);
  return {
    card: [row ? stepCard(run, row) : answerCard(run), state.asked && whyNot(run)],
    detail: [shown?.stage === "ranking" && shown.scores.length > 0 && el("div", { class: "ranking" }, ranking(run, shown)), grid(run, left)],
  };
}

function summary(reading) {
  const run = replay(reading, state.anaphor);
  const title = el("h3", {}, reading.name);
  if (!run) return el("article", {}, title, el("p", { class: "note" }, say("outcome.undetected")));
  const ranked = run.rows.findLast((row) => row.stage === "ranking" && row.scores.length && !row.detects);
  const fallen = (row) => el("li", {}, ruleText(row.rule), effect(run, row));
  const cuts = run.rows.filter((row) => row.dropped.length && row.stage !== "ranking");
  const narrowing = cuts.filter((row) => row.stage !== "constraint");
  return el(
    "article",
    {},
    title,
    answerLine(run),
    ranked ? [el("p", { class: "note" }, ruleText(ranked.rule)), ranking(run, ranked)] : el("ul", {}, (narrowing.length ? narrowing : cuts).map(fallen)),
  );
}

function sideBySide() {
  return { detail: el("div", { id: "summaries" }, data.readings.map(summary)) };
}
