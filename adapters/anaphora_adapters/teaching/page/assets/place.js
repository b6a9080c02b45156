// The place is kept in the address, for a reload, Back or a link. A notebook's frame has no address of its own.

const hasAddress = location.protocol !== "about:";
const VIEW = ["reading", "anaphor", "comparing", "chain"];
let savedView = null;

const viewKey = () => String(VIEW.map((name) => (name === "reading" ? data.readings.indexOf(state.reading) : state[name])));

function savePlace() {
  if (!hasAddress) return;
  const { anaphor, last, chain, at, comparing, orders } = state;
  const fields = { strategy: data.readings.indexOf(state.reading), anaphor, last, chain, step: at || null, compare: comparing || null };
  const query = new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== null));
  for (const [key, { order, off }] of Object.entries(orders)) query.append("order", `${key}_${order.join(".")}_${off.join(".")}`);
  const isNewView = savedView !== null && savedView !== viewKey();
  savedView = viewKey();
  try {
    history[isNewView ? "pushState" : "replaceState"]({ scroll: byId("text").scrollTop }, "", `#${query}`);
  } catch (error) {
    // Safari refuses a burst of changes, as from a key that is held down.
    if (error.name !== "SecurityError") throw error;
  }
}

/** The address may be that of an older page, or mistyped: what does not fit is left out. */
function storedPlace() {
  const query = new URLSearchParams(location.hash.slice(1));
  const number = (name, fits) => (/^\d+$/.test(query.get(name)) && fits(Number(query.get(name))) ? Number(query.get(name)) : null);
  const numbers = (text = "") => text.split(".").filter(Boolean).map(Number);
  const reading = data.readings[number("strategy", (index) => index in data.readings) ?? 0];
  const anaphor = number("anaphor", (id) => data.anaphors.includes(id));
  const orders = query.getAll("order").flatMap((text) => {
    const [, key, order, off] = text.match(/^(\d+:\w+)_([\d.]*)_([\d.]*)$/) ?? [];
    return key ? [[key, { order: numbers(order), off: numbers(off) }]] : [];
  });
  return {
    reading,
    anaphor,
    last: number("last", (id) => id in mentions),
    chain: number("chain", (index) => index in reading.chains),
    at: number("step", () => true) ?? 0,
    comparing: anaphor !== null && query.has("compare"),
    // Going back undoes no order.
    orders: savedView === null ? Object.fromEntries(orders) : state.orders,
  };
}

function restorePlace() {
  const scroll = hasAddress ? history.state?.scroll : undefined;
  const place = storedPlace();
  savedView = null;
  restart(place);
  if (scroll !== undefined) byId("text").scrollTop = scroll;
}

addEventListener("popstate", restorePlace);
byId("text").addEventListener("scrollend", savePlace);
