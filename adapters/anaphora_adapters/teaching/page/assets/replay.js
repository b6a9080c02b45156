// Who is left after each step, in the recorded order or the student's. No rule runs here:
// the steps say of which candidates each preference is true, and what each tie-breaker compares.

const NARROWING = ["preference", "tie_breaker"];

function survivors(step, left, canReorder) {
  if (step.stage === "candidates" || step.detects) return left;
  if (step.stage === "constraint") return left.filter((id) => !step.dropped.includes(id));
  if (!canReorder) return step.kept;
  if (step.stage === "preference") {
    const kept = left.filter((id) => step.satisfied.includes(id));
    return kept.length ? kept : left;
  }
  const values = new Map(step.scores);
  const best = Math.max(...left.map((id) => values.get(id)));
  return left.filter((id) => values.get(id) === best);
}

function recordedOrder(resolution) {
  return resolution.steps.flatMap((step, index) => (step.stage === "preference" ? [index] : []));
}

/** Each kind of anaphor has a list of preferences of its own. */
function orderKey(reading, resolution) {
  return `${data.readings.indexOf(reading)}:${resolution.kindName}`;
}

/** The student's order, where it fits: an anaphor whose constraints leave nobody records no preferences. */
function chosenOrder(reading, resolution) {
  const recorded = recordedOrder(resolution);
  const own = state.orders[orderKey(reading, resolution)];
  const fits = own && String(own.order.toSorted((a, b) => a - b)) === String(recorded);
  return fits ? { order: own.order, off: own.off.filter((index) => recorded.includes(index)) } : { order: recorded, off: [] };
}

function replay(reading, anaphor) {
  const resolution = reading.resolutions[anaphor];
  if (!resolution) return null;
  const { candidates, steps } = resolution;
  const { order, off } = chosenOrder(reading, resolution);
  const queue = [...order];
  // A tie-breaker that records no scores cannot be replayed on other candidates.
  const canReorder = steps.every((step) => step.stage !== "ranking" && (step.stage !== "tie_breaker" || step.scores.length));
  let left = candidates;
  const rows = steps.map((recorded, place) => {
    const index = recorded.stage === "preference" ? queue.shift() : place;
    const step = steps[index];
    const before = left;
    const isOff = off.includes(index);
    if (!isOff) left = survivors(step, left, canReorder);
    const isIdle = NARROWING.includes(step.stage) ? before.length < 2 && left.length < 2 : step.stage === "constraint" && !before.length;
    const dropped = before.filter((id) => !left.includes(id));
    return { ...step, index, rule: reading.rules[step.rule], before, left, dropped, isOff, isIdle };
  });
  const winner = resolution.referent === null ? null : (left[0] ?? null);
  const isChanged = off.length > 0 || rows.some((row, place) => row.index !== place);
  return {
    reading,
    anaphor,
    resolution,
    order,
    off,
    candidates,
    rows,
    winner,
    winners: winner === null ? [] : rows.at(-1)?.splits ? left : [winner],
    isChanged,
    canReorder,
    // The stepper stops at each of these, and then at the answer.
    stops: rows.filter((row) => !row.isOff && !row.isIdle),
  };
}

/** The last step that changed who is left. */
function decisive(run) {
  return run.rows.findLast((row) => row.dropped.length || row.splits);
}

/** The answer in words, and whether gold agrees. */
function verdict(run) {
  const { resolution, winner, reading } = run;
  if (!run.isChanged) return { text: resolution.answer, right: resolution.right };
  const right = resolution.right === null ? null : resolution.rightCandidates.includes(winner);
  return { text: reading.names[winner], right };
}
