// What the student can do. Each action changes `state` and draws the page again.

const REMS_PER_COLUMN = 7;
const PHONE_COLUMNS = 3;

function currentRun() {
  return state.anaphor === null ? null : replay(state.reading, state.anaphor);
}

function update(changes, isNewText = false) {
  Object.assign(state, changes);
  const focused = document.activeElement;
  const run = currentRun();
  state.at = Math.max(0, Math.min(state.at, run?.stops.length ?? 0));
  const row = run?.stops[state.at];
  const left = (row ?? run?.rows.at(-1))?.left ?? [];
  if (isNewText) {
    drawText(state.comparing ? null : run);
    drawStructure();
  }
  markText(run, left, Boolean(run) && !row && !state.comparing);
  const view = state.anaphor === null ? overview() : state.comparing ? sideBySide() : stepper(run, left);
  document.body.classList.toggle("open", state.anaphor !== null);
  document.body.classList.toggle("comparing", state.comparing);
  fill(byId("strategies"), strategyTabs());
  fill(byId("controls"), chainControls(), state.anaphor !== null && controls(run));
  fill(byId("card"), view.card);
  fill(byId("detail"), view.detail);
  if (!focused.isConnected) refocus(focused);
  if (isNewText) for (const id of ["detail", "panel"]) byId(id).scrollTo(0, 0);
  if (isNewText) showPlace();
  showOverflow();
  savePlace();
}

/** The focus goes to what replaces an element, or else stays near: never back to the top of the page. */
function refocus(old) {
  const near = ["next", "close", `anaphor-${state.last}`, "next-mention", "chain-0", "strategy-0"];
  const heir = byId(old.id) ?? (state.anaphor === null && wordElement(old.dataset.token));
  (heir || near.map(byId).find(Boolean)).focus({ preventScroll: true });
}

function showPlace() {
  const element = mentionElement(state.anaphor ?? state.last);
  element?.scrollIntoView({ block: state.anaphor === null ? "nearest" : "end" });
}

/** A strategy that weighs opens on its answer, and one that narrows on its first step. */
function restart(changes) {
  const { reading, anaphor } = { ...state, ...changes };
  const room = innerWidth / parseFloat(getComputedStyle(document.documentElement).fontSize) / REMS_PER_COLUMN;
  const hideFallen = (reading.resolutions[anaphor]?.candidates.length ?? 0) > Math.max(room, PHONE_COLUMNS);
  update({ at: reading.offersEntities ? Infinity : 0, asked: null, showsAll: false, hideFallen, ...changes }, true);
}

function openAnaphor(anaphor) {
  restart({ anaphor, last: anaphor ?? state.last, comparing: state.comparing && anaphor !== null });
  if (anaphor === null) byId(`anaphor-${state.last}`)?.focus();
  // Or the Tab key would reach the panel only after every anaphor of the text.
  else if (!byId("panel").contains(document.activeElement)) (byId("next") ?? byId("close")).focus({ preventScroll: true });
}

/** With none open, it goes on from the last place. */
function moveAnaphor(by) {
  const route = anaphorRoute();
  const from = state.anaphor ?? state.last;
  const here = from === null ? -1 : placeOf(from);
  const ahead = route.find((id) => placeOf(id) > here);
  const behind = route.findLast((id) => placeOf(id) < here);
  const next = route.includes(from) ? route[route.indexOf(from) + by] : by > 0 ? ahead : behind;
  if (next !== undefined) openAnaphor(next);
  else if (state.anaphor === null && route.includes(from)) openAnaphor(from);
}

function useStrategy(reading) {
  // Each strategy has chains of its own.
  restart({ reading, comparing: false, chain: reading === state.reading ? state.chain : null });
}

function compare() {
  const anaphor = state.anaphor ?? (data.anaphors.includes(state.last) ? state.last : data.anaphors[0]);
  restart({ comparing: true, anaphor, last: anaphor });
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
  const key = orderKey(state.reading, currentRun().resolution);
  update({ orders: { ...state.orders, [key]: { order, off } }, at: Infinity });
}

function restoreOrder() {
  const { [orderKey(state.reading, currentRun().resolution)]: _, ...orders } = state.orders;
  update({ orders, at: Infinity });
}

function ask(asked, reading = state.reading) {
  const isAgain = asked.candidate !== undefined && asked.candidate === state.asked?.candidate;
  if (state.comparing) restart({ reading, comparing: false, at: Infinity, chain: reading === state.reading ? state.chain : null });
  update({ asked: isAgain ? null : asked });
  byId("why")?.scrollIntoView({ block: "nearest" });
}

const ANYWHERE = { n: () => moveAnaphor(1), p: () => moveAnaphor(-1), w: pickWord };
const IN_CHAIN = { ArrowRight: () => moveMention(1), ArrowLeft: () => moveMention(-1), Escape: () => follow(null) };
const IN_ANAPHOR = {
  ArrowRight: () => goTo(state.at + 1),
  ArrowLeft: () => goTo(state.at - 1),
  Home: () => goTo(0),
  End: () => goTo(Infinity),
  Escape: () => openAnaphor(null),
};

function activeKeys() {
  const focused = document.activeElement;
  const press = () => choose(focused);
  return {
    ...ANYWHERE,
    ...(state.anaphor !== null ? IN_ANAPHOR : followed() && IN_CHAIN),
    ...(focused.matches("#text .anaphor") && { Enter: press, " ": press }),
    // A click puts the focus on a word too, and must not take the arrows from the steps.
    ...(focused.matches(".picking .word") && wordKeys(focused)),
  };
}

document.addEventListener("keydown", (event) => {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const keys = activeKeys();
  if (!Object.hasOwn(keys, key) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[key]();
});

restorePlace();
