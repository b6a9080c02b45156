// The grid of rules by candidates, in which preferences can be moved and switched off.

const WIDE_COLUMNS = 7;
const FEW_COLUMNS = 3;

function cell(row, id, isReached) {
  const mark = (kind, sign, key) => el("td", { class: kind }, el("span", { role: "img", "aria-label": say(key) }, sign));
  if (!isReached || row.isOff) return el("td");
  const holds = row.satisfied.includes(id);
  if (row.isIdle || !row.before.includes(id)) return holds ? mark("gone", "○", "page.holds") : el("td", { class: "gone" });
  const count = row.stage === "tie_breaker" && new Map(row.scores).get(id);
  const suffix = count > 0 ? ` ×${count}` : "";
  if (row.dropped.includes(id)) return mark("falls", `✗${suffix}`, "page.falls");
  return row.stage === "preference" && !holds ? mark("skipped", "–", "page.stays") : mark("stays", `✓${suffix}`, "page.stays");
}

function preferenceTools(run, row) {
  const { order, off } = run;
  const place = order.indexOf(row.index);
  const named = (key) => ({ title: say(key), "aria-label": `${say(key)}: ${row.rule.description}` });
  const mover = (key, sign, to) => {
    const isBlocked = !(to in order);
    const click = () => isBlocked || reorder(order.with(place, order[to]).with(to, row.index), off);
    return el("button", { id: `${key}-${row.index}`, ...named(`page.${key}`), "aria-disabled": String(isBlocked), click }, sign);
  };
  const change = () => reorder(order, row.isOff ? off.filter((index) => index !== row.index) : [...off, row.index]);
  const box = el("input", { id: `use-${row.index}`, type: "checkbox", checked: !row.isOff, ...named("page.use"), change });
  return el("span", { class: "tools" }, box, mover("earlier", "▲", place - 1), mover("later", "▼", place + 1));
}

function ruleText(rule) {
  return [emphasised(rule.description), rule.section && [" ", el("small", {}, rule.section)]];
}

/** At the answer, the best first: all whom another order might choose, or those at the deciding constraint. */
function stillInPlay(run, current) {
  const passed = run.rows.findLast((row) => row.stage === "constraint")?.left ?? [];
  const allowed = passed.length > 1 ? passed : (decisive(run)?.before ?? passed);
  const rounds = (id) => run.rows.filter((row) => row.left.includes(id)).length;
  const ids = current?.before ?? (allowed.length ? allowed : run.candidates).toSorted((a, b) => rounds(b) - rounds(a));
  const gold = current || ids.some((id) => isGold(run, id)) ? undefined : run.resolution.rightCandidates[0];
  return [...new Set([state.asked?.candidate, gold].filter((id) => id !== undefined && !ids.includes(id))), ...ids];
}

function grid(run, left) {
  const isRanked = run.rows.some((row) => row.stage === "ranking");
  const rows = run.rows.filter((row) => row.stage === "constraint" || (!isRanked && NARROWING.includes(row.stage)));
  if (!rows.length || !run.candidates.length || run.reading.offersEntities) return null;
  const current = run.stops[state.at];
  const columns = state.hideFallen ? stillInPlay(run, current) : run.candidates;
  const header = (id) => {
    const kind = left.includes(id) ? (!current && id === run.winner ? winnerClass(run) : "") : "fallen";
    return el("th", { scope: "col", class: kind }, candidateButton(run, id, "column"));
  };
  const body = rows.map((row, place) => {
    const isReached = !current || run.rows.indexOf(row) <= run.rows.indexOf(current);
    const classes = [row === current && "now", row === decisive(run) && "decisive", row.isIdle && isReached && "idle", row.isOff && "off"];
    const tools = row.stage === "preference" && run.canReorder && preferenceTools(run, row);
    return [
      row.stage !== rows[place - 1]?.stage &&
        el("tr", { class: "stage" }, el("th", { scope: "row" }, row.title), el("td", { colspan: columns.length })),
      el(
        "tr",
        { class: classes.filter(Boolean).join(" "), "data-rule": row.rule.name },
        el("th", { scope: "row" }, el("div", {}, tools, el("span", {}, ruleText(row.rule)))),
        columns.map((id) => cell(row, id, isReached)),
      ),
    ];
  });
  const change = () => update({ hideFallen: !state.hideFallen });
  const box = el("input", { id: "hide-fallen", type: "checkbox", checked: state.hideFallen, change });
  const corner = run.candidates.length > FEW_COLUMNS ? el("label", {}, box, say("page.hide_fallen")) : say("page.rule");
  const table = el(
    "table",
    { id: "grid", class: columns.length > WIDE_COLUMNS ? "crowded several" : columns.length > FEW_COLUMNS && "several" },
    el("thead", {}, el("tr", {}, el("th", { scope: "col" }, corner), columns.map(header))),
    el("tbody", {}, body),
  );
  return [table, el("p", { class: "note key" }, say("page.signs"))];
}
