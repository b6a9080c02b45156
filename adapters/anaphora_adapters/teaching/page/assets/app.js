// What the student can do. Each action changes `state` and draws the page again.

const REMS_PER_COLUMN = 7;
const PHONE_COLUMNS = 6;

function currentRun() {
  return state.anaphor === null ? null : replay(state.reading, state.anaphor, state.order, state.off);
}

function update(changes, isNewText = false) {
  Object.assign(state, changes);
  const focused = document.activeElement?.id;
  const run = currentRun();
  state.at = Math.max(0, Math.min(state.at, run?.stops.length ?? 0));
  const row = run?.stops[state.at];
  const left = state.comparing ? run?.candidates : (row ?? run?.rows.at(-1))?.left;
  if (isNewText) {
    drawText(state.comparing ? null : run);
    drawStructure();
  }
  fadeText(left ?? [], (!row && run?.winners) || []);
  const view = state.anaphor === null ? overview() : state.comparing ? sideBySide() : stepper(run, left);
  document.body.classList.toggle("open", state.anaphor !== null);
  document.body.classList.toggle("comparing", state.comparing);
  fill(byId("strategies"), strategyTabs());
  fill(byId("controls"), state.anaphor !== null && controls(run));
  fill(byId("card"), view.card);
  fill(byId("detail"), view.detail);
  if (focused) byId(focused)?.focus({ preventScroll: true });
  if (isNewText) byId("detail").scrollTo(0, 0);
  if (isNewText) byId(`anaphor-${state.anaphor}`)?.scrollIntoView({ block: "end" });
}

function restart(changes) {
  const { reading, anaphor } = { ...state, ...changes };
  const room = innerWidth / parseFloat(getComputedStyle(document.documentElement).fontSize) / REMS_PER_COLUMN;
  const hideFallen = (reading.resolutions[anaphor]?.candidates.length ?? 0) > Math.max(room, PHONE_COLUMNS);
  update({ at: 0, order: null, off: new Set(), asked: null, allTerms: false, hideFallen, ...changes }, true);
}

function openAnaphor(anaphor) {
  const previous = state.anaphor;
  restart({ anaphor, comparing: state.comparing && anaphor !== null });
  if (anaphor === null) byId(`anaphor-${previous}`)?.focus();
  // Or the Tab key would reach the panel only after every anaphor of the text.
  else if (!byId("panel").contains(document.activeElement)) (byId("next") ?? byId("close")).focus({ preventScroll: true });
}

function moveAnaphor(by) {
  const next = data.anaphors[data.anaphors.indexOf(state.anaphor) + by];
  if (next !== undefined) openAnaphor(next);
}

function useStrategy(reading) {
  restart({ reading, comparing: false });
}

function compare() {
  restart({ comparing: true, anaphor: state.anaphor ?? data.anaphors[0] });
}

function goTo(at) {
  update({ at });
  const detail = byId("detail");
  const row = detail.querySelector(".now") ?? detail.querySelector(".decisive");
  if (!row || state.at === 0 || detail.querySelector(".ranking")) return detail.scrollTo(0, 0);
  // Just under the sticky heading, with a little of the rows before it.
  const heading = byId("grid").tHead.offsetHeight;
  detail.scrollTo(0, row.offsetTop - heading - Math.max(0, (detail.clientHeight - heading - row.offsetHeight) * 0.6));
}

function reorder(order, off) {
  update({ order, off, at: Infinity });
}

function ask(asked, reading = state.reading) {
  if (state.comparing) restart({ reading, comparing: false, at: Infinity });
  update({ asked: asked.candidate !== undefined && asked.candidate === state.asked?.candidate ? null : asked });
}

const KEYS = {
  ArrowRight: () => goTo(state.at + 1),
  ArrowLeft: () => goTo(state.at - 1),
  Home: () => goTo(0),
  End: () => goTo(Infinity),
  Escape: () => openAnaphor(null),
  n: () => moveAnaphor(1),
  p: () => moveAnaphor(-1),
};

document.addEventListener("keydown", (event) => {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (!Object.hasOwn(KEYS, key) || event.altKey || event.ctrlKey || event.metaKey) return;
  if (state.anaphor === null && key !== "n") return;
  event.preventDefault();
  KEYS[key]();
});

byId("text").addEventListener("click", ({ target }) => {
  if (target.dataset.token && currentRun()) ask(subjectOf(currentRun(), Number(target.dataset.token)));
});

update({}, true);
