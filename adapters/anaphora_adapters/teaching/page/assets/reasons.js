// Why a candidate, or any other word, was not the answer.

function whyNotCandidate(run, id) {
  const last = run.rows.at(-1);
  if (last.splits) return say(last.left.includes(id) ? "why.part" : "why.overruled");
  const row = !last.left.includes(id) && run.rows.find((other) => other.dropped.includes(id));
  if (!row) {
    if (run.winner === null) return say("why.withheld");
    return id === run.winner || !run.canReorder ? say("why.chosen") : say("why.tied", { winner: candidateName(run, run.winner) });
  }
  const { description, section } = row.rule;
  const rule = section ? `${description} (${section})` : description;
  if (row.stage !== "ranking") return say(`why.${row.stage}`, { rule, winner: candidateName(run, run.winner) });
  const place = row.scores.findIndex(([other]) => other === id) + 1;
  const size = row.kept.length;
  if (row.shortlists) return say("why.shortlist", { place, size, winner: candidateName(run, row.scores[size - 1][0]) });
  return say("why.ranking", { rule, place, winner: candidateName(run, row.kept[0] ?? null) });
}

function whyNotToken(run, token) {
  if (!run.rows.some((row) => row.stage === "candidates")) return say("outcome.settled");
  const isAfter = token >= mentions[state.anaphor].first;
  if (run.reading.offersEntities) return say(run.resolution.isReflexive ? "why.bound" : isAfter ? "why.ahead" : "why.sieved");
  if (isAfter) return say("why.after");
  const reach = Math.min(...[state.anaphor, ...run.candidates].map((id) => mentions[id].sentence));
  return say(token < data.sentenceStarts[reach] ? "why.far" : "why.unlisted");
}

/** Where entities are the candidates, any mention of one asks about it. */
function subjectOf(run, token) {
  const holds = (id) => mentions[id].first <= token && token < mentions[id].stop;
  const chain = run.reading.offersEntities && run.reading.chains.find((other) => other.mentions.some(holds));
  const candidate = chain ? run.candidates.find((id) => chain.mentions.includes(id)) : undefined;
  return candidate === undefined ? { token } : { candidate };
}

function whyNot(run) {
  const { candidate, token } = state.asked;
  const isCandidate = candidate !== undefined;
  const name = isCandidate ? candidateName(run, candidate) : data.tokens[token][1];
  const features = isCandidate && run.reading.features[candidate];
  const isTwin = candidate !== run.winner && [candidate, run.winner].every((id) => run.resolution.sameAsAnswer.includes(id));
  return el(
    "p",
    { id: "why" },
    el("b", {}, say("why.question", { name })),
    features && [" ", el("small", {}, features)],
    el("br"),
    emphasised(isCandidate ? whyNotCandidate(run, candidate) : whyNotToken(run, token)),
    isTwin && ` ${say("why.same")}`,
  );
}
