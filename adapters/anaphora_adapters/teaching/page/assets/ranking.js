// A ranking in its strategy's own terms: a salience table, an S-list, a search order or totals by theme.

const PLACES = 7;

function scoresOf(row) {
  return row.scores.map(([id, value, weights], index) => ({ id, value, place: index + 1, terms: new Map(weights) }));
}

/** Draws values as bars that all start from one zero line, the negative ones to its left. */
function barsFor(values) {
  const low = Math.min(0, ...values);
  const percent = (value) => `${(100 * value) / (Math.max(0, ...values) - low || 1)}%`;
  return (value) => {
    const style = `left:${percent(Math.min(value, 0) - low)};width:${percent(Math.abs(value))}`;
    const bar = el("span", { class: value < 0 ? "bar negative" : "bar", style });
    return el("span", { class: "track" }, bar, el("span", { class: "zero", style: `left:${percent(-low)}` }));
  };
}

function termTable(run, scores, terms) {
  const cell = (value) => el("td", { class: "figure" }, value ? figure(value) : "");
  const head = (score) => el("th", { scope: "col" }, score.id !== null && candidateButton(run, score.id, "term"));
  const row = (term) => el("tr", {}, el("th", { scope: "row" }, emphasised(run.reading.texts[term])), scores.map((score) => cell(score.terms.get(term))));
  return el(
    "table",
    { class: "terms" },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, say("page.rule")), scores.map(head))),
    el("tbody", {}, terms.map(row)),
    el("tfoot", {}, el("tr", {}, el("th", { scope: "row" }, say("trace.total")), scores.map((score) => cell(score.value)))),
  );
}

function rulesButton() {
  const click = () => update({ showsRules: !state.showsRules });
  const attributes = { id: "rules", class: "link", "aria-expanded": String(state.showsRules), click };
  return el("button", attributes, say(state.showsRules ? "page.hide_rules" : "page.show_rules"));
}

/** What separates two entities: a total for each theme, and on request the rules behind it. */
function contrast(run, [ours, theirs, lead, themes]) {
  const { texts } = run.reading;
  const [winner, rival] = [texts[ours], texts[theirs]];
  const bar = barsFor([lead, ...themes.map(([, value]) => value)]);
  const total = (title, value) =>
    el(
      "tr",
      { class: "theme" },
      el("th", { scope: "row" }, title),
      el("td", { class: "favoured", lang: "es" }, value !== 0 && `→ ${value > 0 ? winner : rival}`),
      el("td", { class: "drawn" }, bar(value)),
      el("td", { class: "figure" }, signed(value)),
    );
  const rule = ([text, value]) =>
    el("tr", { class: "rule" }, el("th", { scope: "row", colspan: 3 }, emphasised(texts[text])), el("td", { class: "figure" }, signed(value)));
  const rows = themes.map(([theme, value, rules]) => [total(texts[theme], value), state.showsRules && rules.map(rule)]);
  return [
    el("h3", {}, say("contrast.title", { winner, rival }), " ", rulesButton()),
    el("table", { id: "contrast" }, el("tbody", {}, rows), el("tfoot", {}, total(say("contrast.lead"), lead))),
  ];
}

function standings(run, row, scores, isSum) {
  const bar = barsFor(scores.map((score) => score.value));
  const item = (score) => {
    const labels = [...score.terms.keys()].map((term) => el("span", { class: "tag" }, run.reading.texts[term]));
    const measure = isSum ? [bar(score.value), el("span", { class: "figure" }, figure(score.value))] : labels;
    const wins = (row.kept.length ? row.kept : [null]).includes(score.id);
    const attributes = { value: score.place, class: wins && (row.shortlists ? "kept" : winnerClass(run)) };
    return el("li", attributes, el("div", {}, candidateButton(run, score.id, "rank"), measure));
  };
  return el("ol", { class: "standings" }, scores.map(item));
}

function ranking(run, row) {
  const scores = scoresOf(row);
  if (row.detects) {
    const size = (term) => Math.abs(scores[0].terms.get(term));
    const cues = [...scores[0].terms.keys()].sort((a, b) => size(b) - size(a));
    return cues.length > 0 && [el("h3", {}, rulesButton()), state.showsRules && termTable(run, scores, cues)];
  }
  const { entities, offersEntities } = run.reading;
  const isAsked = ({ id }) => id !== null && entities[id] === entities[state.asked?.candidate];
  const places = row.shortlists ? row.kept.length : PLACES;
  const leaders = scores.filter((score) => score.place <= places || isAsked(score) || isGold(run, score.id));
  const shown = state.showsAll ? scores : leaders;
  const isSum = offersEntities || scores.some((score) => [...score.terms.values()].some(Boolean));
  const click = () => update({ showsAll: !state.showsAll });
  const more = { id: "everyone", class: "link", "aria-expanded": String(state.showsAll), click };
  const terms = [...new Set(leaders.flatMap((score) => [...score.terms.keys()]))];
  return [
    offersEntities && el("h3", {}, row.title),
    standings(run, row, shown, isSum),
    scores.length > leaders.length && el("p", {}, el("button", more, say("trace.others", { count: scores.length - leaders.length }))),
    row.kept.length > 0 && scores[0].id === null && el("p", { class: "note" }, say("trace.narrow_lead")),
    isSum && terms.length > 0 && termTable(run, leaders, terms),
  ];
}
