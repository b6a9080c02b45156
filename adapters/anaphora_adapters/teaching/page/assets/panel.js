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
  return {
    card: [
      el("p", { class: "lead" }, say(data.anaphors.length ? "page.invitation" : "trace.no_anaphors")),
      el("p", { class: "note" }, say("page.other_clicks")),
      marks.length > 0 && el("p", { id: "tally" }, say("gold.tally", tally)),
      state.asked && whyNoZero(state.asked.token),
    ],
    detail: chainList(),
  };
}

/** `aria-disabled` keeps the focus on a button that has reached its end. */
function control(id, text, isEnabled, action, label) {
  return el("button", { id, title: label, "aria-label": label, "aria-disabled": String(!isEnabled), click: () => isEnabled && action() }, text);
}

function controls(run) {
  const route = anaphorRoute();
  const place = route.indexOf(state.anaphor);
  const kind = (run ?? data.readings.map((reading) => replay(reading, state.anaphor)).find(Boolean)).resolution.kind;
  const last = run?.stops.length ?? 0;
  return [
    el(
      "div",
      { class: "anaphors" },
      el("h2", {}, el("span", { class: "anaphor current", lang: "es" }, wordsOf(state.anaphor)), " ", el("small", {}, kind)),
      control("previous-anaphor", "‹", place > 0, () => moveAnaphor(-1), say("page.previous_anaphor")),
      el("small", {}, `${place + 1}/${route.length}`),
      control("next-anaphor", "›", place < route.length - 1, () => moveAnaphor(1), say("page.next_anaphor")),
      control("close", "✕", true, () => openAnaphor(null), say("page.close")),
    ),
    run && !state.comparing &&
      el(
        "div",
        { class: "steps" },
        control("back", `← ${say("page.back")}`, state.at > 0, () => goTo(state.at - 1)),
        control("next", `${say("page.next")} →`, state.at < last, () => goTo(state.at + 1)),
        control("finish", `${say("page.finish")} ⇥`, state.at < last, () => goTo(last)),
        control("pick", say("page.pick_word"), true, pickWord),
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
  if (row.detects) return el("p", { class: "right" }, emphasised(`✓ ${row.detects}`));
  if (row.shortlists) return el("p", { class: "falls" }, `✗ ${say("trace.rest_fall", { count: row.dropped.length })}`);
  if (row.stage === "ranking") return null;
  if (row.splits) return el("p", { class: "right" }, `✓ ${names(row.left)}`);
  if (row.dropped.length) return el("p", { class: "falls" }, `✗ ${say("trace.falls", { names: names(row.dropped) })}`);
  const isSkipped = row.stage === "preference" && !row.left.some((id) => row.satisfied.includes(id));
  return el("p", { class: "note" }, say(isSkipped ? "trace.skipped" : "trace.all_pass"));
}

function answerLine(run) {
  const { text, right } = verdict(run);
  const { wanted } = run.resolution;
  return [
    el("p", { class: "lead" }, "→ ", el("b", { class: "answer" }, text), " ", goldMark(right, wanted)),
    right === false && wanted.within.includes(run.winner) && el("p", { class: "note apart" }, emphasised(say("gold.apart", wanted))),
  ];
}

/** The answer's reason, in one sentence. */
function grounds(run) {
  if (run.resolution.summary) return emphasised(run.resolution.summary);
  if (!run.rows.length) return say("outcome.settled");
  const last = decisive(run);
  return last && [`${say("page.decided")} `, ruleText(last.rule)];
}

function changedNote(run) {
  if (!run.isChanged) return null;
  const reset = !state.comparing && el("button", { id: "reset", class: "link", click: restoreOrder }, say("page.reset"));
  return el("p", { class: "changed" }, say("page.changed", { answer: run.resolution.answer }), " ", reset);
}

function answerCard(run) {
  return [el("h3", {}, say("stage.answer")), answerLine(run), el("p", { id: "decided" }, grounds(run))];
}

function stepCard(run, row) {
  // A rule's name is English, and of use only to one who writes code or strategy files.
  const name = document.documentElement.lang === "en" && !run.reading.offersEntities && el("code", {}, row.rule.name);
  return [
    el("h3", {}, row.title, " ", name),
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
  const scores = shown?.stage === "ranking" && shown.scores.length > 0 && ranking(run, shown);
  const totals = state.asked ? run.resolution.fates[state.asked.candidate]?.[1] : !row && run.resolution.contrast;
  const list = row?.stage === "candidates" && run.reading.offersEntities && candidateList(run);
  return {
    card: [row ? stepCard(run, row) : answerCard(run), changedNote(run), state.asked && whyNot(run)],
    detail: [(totals || scores) && el("div", { class: "ranking" }, totals && contrast(run, totals), scores), list, grid(run, left)],
  };
}

function candidateList(run) {
  const item = (id) => el("li", {}, candidateButton(run, id, "listed"), " ", el("small", {}, run.reading.features[id]));
  return el("ul", { id: "listed" }, run.candidates.map(item));
}
