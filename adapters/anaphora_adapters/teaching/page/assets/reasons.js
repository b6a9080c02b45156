// Why a candidate, or any other word, was not the answer. The sentences come with the data;
// only those for the student's own order are put together here.

/** What a phrase asks about: itself, or the candidate that speaks for its entity. */
function questionOn(run, phrase) {
  if (run.candidates.includes(phrase)) return { candidate: phrase };
  const candidate = phrase === run.anaphor ? undefined : run.resolution.standIns[run.reading.entities[phrase]];
  return candidate === undefined ? { phrase } : { candidate };
}

function questionOnToken(run, token) {
  const [phrase] = run.reading.words[token];
  return phrase === null ? { token } : questionOn(run, phrase);
}

function whyNotReordered(run, id) {
  const { entities, names, texts } = run.reading;
  if (id === run.winner) return say("why.chosen");
  if (entities[id] === entities[run.winner]) return say("why.same");
  const row = run.rows.find((other) => other.dropped.includes(id));
  if (!row) return say("why.tied", { winner: names[run.winner] });
  const text = say(`why.${row.stage}`, { reason: texts[row.failure], winner: names[run.winner] });
  return row.rule.section ? `${text} (${row.rule.section})` : text;
}

function whyNotCandidate(run, id) {
  return run.isChanged ? whyNotReordered(run, id) : run.reading.texts[run.resolution.fates[id][0]];
}

function whyNotPhrase({ reading, resolution, anaphor }, id) {
  const { causes, blanket, refusals, referent } = resolution;
  if (id === anaphor) return reading.texts[causes.itself];
  if (reading.entities[id] === reading.entities[referent]) return say(id === referent ? "why.chosen" : "why.same");
  const obstacle = resolution.kindName !== "participant" && reading.obstacles[id];
  const cause = placeOf(id) > placeOf(anaphor) ? "after" : obstacle || "before";
  return blanket ?? reading.texts[refusals[reading.entities[id]] ?? causes[cause]];
}

/** A remark on a phrase that reads like the answer, and yet is not taken for it. */
function namesake(run, id) {
  const { nouns, entities, names } = run.reading;
  const answer = run.isChanged ? run.winner : run.resolution.referent;
  const isAlike = nouns[id] && nouns[id] === nouns[answer] && entities[id] !== entities[answer];
  return isAlike && say("why.namesake", { name: names[answer], number: mentions[answer].sentence + 1 });
}

function reasonCard(question, features, sentences, more) {
  const text = emphasised(sentences.filter(Boolean).join(" "));
  const heading = [el("b", {}, question), features && [" ", el("small", {}, features)]];
  return el("p", { id: "why" }, heading, el("br"), el("span", { class: "reason" }, text), more && [" ", more]);
}

function whyNot(run) {
  const { candidate, phrase, token } = state.asked;
  const { texts, words, features, labels, resolutions } = run.reading;
  if (token !== undefined) {
    return reasonCard(say("why.question", { name: data.tokens[token][1] }), null, words[token].slice(1).map((text) => texts[text]));
  }
  const id = candidate ?? phrase;
  const name = id === candidate ? candidateName(run, id) : labels[id];
  const reason = id === candidate ? whyNotCandidate(run, id) : whyNotPhrase(run, id);
  const open = { id: "open-asked", class: "link", click: () => openAnaphor(id) };
  const more = id in resolutions && id !== run.anaphor && el("button", open, say("page.open_anaphor"));
  return reasonCard(say("why.question", { name }), features[id], [reason, namesake(run, id)], more);
}

/** What became of a verb's subject, or nothing for any other word. */
function subjectOfVerb(token) {
  return state.reading.texts[state.reading.words[token]?.[2]];
}

function whyNoZero(token) {
  return reasonCard(say("omission.question", { verb: data.tokens[token][1] }), null, [subjectOfVerb(token)]);
}
