// All the strategies on one anaphor: a row for each, and a column for each entity in contention.

const CONTENDERS = 3;

/** The candidates of a run, those that came furthest first. */
function byMerit(run) {
  const ranked = run.rows.findLast((row) => row.stage === "ranking" && !row.detects)?.scores.map(([id]) => id) ?? [];
  const rounds = (id) => run.rows.filter((row) => row.left.includes(id)).length;
  return [...new Set([...run.winners, ...ranked, ...run.candidates.toSorted((a, b) => rounds(b) - rounds(a))])].filter((id) => id !== null);
}

const nameIn = (run, id) => run.reading.names[id].toLowerCase();

/** Every winner, gold's choice, and the best losers while there is room. They go by name, as strategies differ in their entities. */
function contenders(runs) {
  const found = new Map();
  const add = (run, id) => id === undefined || found.has(nameIn(run, id)) || found.set(nameIn(run, id), { id, name: run.reading.names[id] });
  for (const run of runs) run.winners.forEach((id) => add(run, id));
  for (const run of runs) if (![...found.values()].some(({ id }) => isGold(run, id))) add(run, run.resolution.rightCandidates[0]);
  const orders = runs.map(byMerit);
  for (let place = 0; orders.some((order) => place < order.length); place++) {
    runs.forEach((run, index) => found.size < CONTENDERS && add(run, orders[index][place]));
  }
  return [...found].map(([key, column]) => ({ ...column, key, isGold: runs.some((run) => isGold(run, column.id)) }));
}

function fateCell(run, column, place) {
  const namesake = byMerit(run).find((id) => nameIn(run, id) === column.key);
  const asked = questionOn(run, namesake ?? column.id);
  const id = asked.candidate;
  const { entities } = run.reading;
  const wins = run.winners.some((winner) => entities[winner] === entities[id]);
  const ranked = run.rows.findLast((row) => row.stage === "ranking" && !row.detects);
  const rank = ranked?.scores.findIndex(([other]) => other !== null && entities[other] === entities[id]) ?? -1;
  const loss = id === undefined ? say("page.no_candidate") : rank < 0 ? `✗ ${say("page.falls")}` : say("page.place", { place: rank + 1 });
  const attributes = { id: `fate-${data.readings.indexOf(run.reading)}-${place}`, click: () => ask(asked, run.reading) };
  const name = el("span", { class: "column", lang: "es" }, `${column.name}: `);
  return el("td", { class: wins ? winnerClass(run) : "lost" }, el("button", attributes, name, wins ? say("page.chosen") : loss));
}

function sideBySide() {
  const runs = data.readings.map((reading) => replay(reading, state.anaphor));
  const columns = contenders(runs.filter(Boolean));
  const head = ({ name, isGold: gold }) => el("th", { scope: "col", lang: "es" }, name, gold && el("b", { class: "gold-tag" }, `★ ${say("page.gold")}`));
  const row = (reading, index) => {
    const run = runs[index];
    const title = el("th", { scope: "row" }, reading.name);
    if (!run) return el("tr", {}, title, el("td", { class: "said note", colspan: columns.length + 1 }, say("outcome.undetected")));
    const { text, right } = verdict(run);
    const answer = el("p", {}, "→ ", el("b", { class: "answer" }, text), " ", goldMark(right));
    const said = el("td", { class: "said" }, answer, el("p", { class: "note" }, grounds(run)), changedNote(run));
    return el("tr", {}, title, said, columns.map((column, place) => fateCell(run, column, place)));
  };
  const wanted = runs.find((run) => run?.resolution.wanted)?.resolution.wanted;
  const answer = [say("stage.answer"), wanted && [" ", el("small", {}, `(${say("gold.wanted", { name: wanted.text })})`)]];
  const heads = [el("th", { scope: "col" }, say("page.strategy")), el("th", { scope: "col", class: "said" }, answer), columns.map(head)];
  return { detail: el("table", { id: "summaries" }, el("thead", {}, el("tr", {}, heads)), el("tbody", {}, data.readings.map(row))) };
}
