// A ranking in its strategy's own terms: a salience table, an S-list, a search order or weights.

const PLACES = 6;
const TERMS_SIDE_BY_SIDE = 3;

function scoresOf(run, row) {
  return row.scores.map(([id, value, weights], index) => {
    return { id, value, place: index + 1, terms: new Map(weights.map((weight) => run.reading.weights[weight])) };
  });
}

function termRows(run, terms, cells) {
  const isBrief = state.comparing && terms.length > data.fewTerms;
  const shown = state.allTerms ? terms : terms.slice(0, isBrief ? TERMS_SIDE_BY_SIDE : data.fewTerms);
  const click = () => update({ allTerms: true });
  const more = el("button", { class: "link", click }, say("trace.others", { count: terms.length - shown.length }));
  return [
    shown.map((term) => el("tr", {}, el("th", { scope: "row" }, emphasised(run.reading.terms[term])), cells(term))),
    shown.length < terms.length && el("tr", {}, el("th", { scope: "row", colspan: 3 }, more)),
  ];
}

function weightCell(value) {
  return el("td", { class: "figure" }, value ? figure(value) : "");
}

function termTable(run, scores, terms, place) {
  const heads = scores.map((score) => el("th", { scope: "col" }, place && candidateButton(run, score.id, place)));
  const totals = scores.map((score) => el("td", { class: "figure" }, figure(score.value)));
  return el(
    "table",
    { class: "terms" },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, say("page.rule")), heads)),
    el("tbody", {}, termRows(run, terms, (term) => scores.map((score) => weightCell(score.terms.get(term))))),
    el("tfoot", {}, el("tr", {}, el("th", { scope: "row" }, say("trace.total")), totals)),
  );
}

function standings(run, scores, winners, isSum, place) {
  const values = scores.map((score) => score.value);
  const low = Math.min(0, ...values);
  const range = Math.max(0, ...values) - low || 1;
  const item = (score) => {
    const bar = el("span", { class: "bar", style: `width:${(100 * (score.value - low)) / range}%` });
    const labels = [...score.terms.keys()].map((term) => el("span", { class: "tag" }, run.reading.terms[term]));
    const measure = isSum ? [el("span", { class: "track" }, bar), el("span", { class: "figure" }, figure(score.value))] : labels;
    const attributes = { value: score.place, class: winners.includes(score) && "winner" };
    return el("li", attributes, el("div", {}, candidateButton(run, score.id, place), measure));
  };
  return el("ol", { class: "standings" }, scores.map(item));
}

/** Who won a ranking, and the best loser that is another thing; failing that, any. */
function contenders(run, row, scores) {
  // That option may be first, and yet not by enough to be chosen.
  const first = scores.find((score) => score.id === (row.kept[0] ?? null)) ?? scores[0];
  const losers = scores.filter((score) => score !== first);
  const isOther = ({ id }) => id !== null && !run.resolution.sameAsAnswer.includes(id);
  return [first, losers.find(isOther) ?? losers[0]];
}

function weigh(score, term) {
  return score?.terms.get(term) ?? 0;
}

/** The term that puts the winner furthest ahead of the best loser. */
function largestGain(run, row) {
  const [first, rival] = contenders(run, row, scoresOf(run, row));
  if (!rival || first.id === null || rival.id === null) return null;
  const gain = (term) => weigh(first, term) - weigh(rival, term);
  const [term] = [...first.terms.keys()].filter((other) => gain(other) > 0).sort((a, b) => gain(b) - gain(a));
  if (term === undefined) return null;
  return [`${say("page.lead_over", { rival: candidateName(run, rival.id) })} `, emphasised(run.reading.terms[term]), ` (+${figure(gain(term))})`];
}

/** The terms that weigh differently for the two, the widest gap first. */
function widest(first, rival) {
  const gap = (term) => Math.abs(weigh(first, term) - weigh(rival, term));
  return [...new Set([...first.terms.keys(), ...(rival?.terms.keys() ?? [])])].filter(gap).sort((a, b) => gap(b) - gap(a));
}

function contrast(run, first, rival, place) {
  const names = rival && { winner: candidateName(run, first.id), rival: candidateName(run, rival.id) };
  const table = termTable(run, rival ? [first, rival] : [first], widest(first, rival), `${place}-term`);
  return [names && el("h3", {}, say("trace.versus", names)), table];
}

/** Those who go on. One who fell and is asked about stands against the last of them. */
function shortlist(run, row, scores, place) {
  const kept = scores.slice(0, row.kept.length);
  const asked = scores.slice(kept.length).find((score) => score.id === state.asked?.candidate);
  return [standings(run, asked ? [...kept, asked] : kept, kept, true, place), asked && contrast(run, kept.at(-1), asked, place)];
}

function ranking(run, row) {
  const scores = scoresOf(run, row);
  const place = `rank-${data.readings.indexOf(run.reading)}`;
  if (row.detects) return termTable(run, scores, widest(scores[0], null), null);
  if (row.shortlists) return shortlist(run, row, scores, place);

  const terms = [...new Set(scores.flatMap((score) => [...score.terms.keys()]))];
  const [first, runnerUp] = contenders(run, row, scores);
  const asked = scores.find((score) => score !== first && score.id === state.asked?.candidate);
  const leaders = scores.filter((score) => score.place <= PLACES || score === asked);
  const isSum = scores.some((score) => [...score.terms.values()].some(Boolean));
  const rest = scores.length - leaders.length;
  const list = [
    standings(run, leaders, [first], isSum, place),
    rest > 0 && el("p", { class: "note" }, say("trace.others", { count: rest })),
    scores[0] !== first && scores[0].id === null && el("p", { class: "note" }, say("trace.narrow_lead")),
  ];
  if (!isSum) return list;
  const rival = asked ?? runnerUp;
  const pair = rival ? [first, rival] : [first];
  const columns = state.comparing ? pair : leaders;
  const earned = terms.filter((term) => columns.some((score) => weigh(score, term)));
  if (terms.length <= data.fewTerms) return [list, termTable(run, columns, earned, `${place}-term`)];
  return [list, contrast(run, first, rival, place)];
}
