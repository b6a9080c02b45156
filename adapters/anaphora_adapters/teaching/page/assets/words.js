// Choosing a word of the text, with the pointer or with the keys.

const numberIn = (element, name) => Number(element.dataset[name]);

function askAboutWord(word) {
  const run = currentRun();
  if (!run) return;
  ask("zero" in word.dataset ? questionOn(run, numberIn(word, "zero")) : questionOnToken(run, numberIn(word, "token")));
}

/** A candidate is asked about, even if it is an anaphor too. Any other anaphor opens. */
function choose(target) {
  const marked = target.closest(".anaphor, .offered");
  const id = marked && numberIn(marked.closest("[data-mention]"), "mention");
  const word = target.closest(".word");
  if (marked?.closest("[data-mention]").matches(".offered")) return ask({ candidate: id });
  if (marked) return openAnaphor(id);
  if (state.anaphor !== null) return word && askAboutWord(word);
  if (word && subjectOfVerb(numberIn(word, "token"))) return update({ asked: { token: numberIn(word, "token") } });
  const mention = target.closest("[data-chain]");
  if (mention) follow(numberIn(mention, "chain"), numberIn(mention, "mention"));
}

/** Punctuation is no stop. */
function allWords() {
  return [...byId("text").querySelectorAll(".word")].filter((word) => /[\p{L}\p{N}]/u.test(word.textContent));
}

function pickWord() {
  const start = mentionElement(state.anaphor ?? state.last)?.querySelector(".word") ?? allWords()[0];
  visit(start);
}

function visit(word) {
  document.body.classList.toggle("picking", Boolean(word));
  word?.focus();
}

function sentenceOf(word) {
  if ("zero" in word.dataset) return mentions[numberIn(word, "zero")].sentence;
  return data.sentenceStarts.findLastIndex((start) => start <= numberIn(word, "token"));
}

/** What the keys do while one of the words has the focus. */
function wordKeys(word) {
  const words = allWords();
  const at = words.indexOf(word);
  const inSentence = (by) => words.find((other) => sentenceOf(other) === sentenceOf(word) + by);
  const pick = () => (state.anaphor === null ? choose(word) : askAboutWord(word));
  return {
    ArrowRight: () => visit(words[at + 1] ?? word),
    ArrowLeft: () => visit(words[at - 1] ?? word),
    ArrowDown: () => visit(inSentence(1) ?? word),
    ArrowUp: () => visit(inSentence(-1) ?? word),
    Enter: pick,
    " ": pick,
    Escape: () => (byId("next") ?? byId("close") ?? byId("strategy-0")).focus(),
  };
}

byId("text").addEventListener("click", ({ target }) => choose(target));
byId("text").addEventListener("focusout", ({ relatedTarget }) => relatedTarget?.matches(".word") || visit(null));
