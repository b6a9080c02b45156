"""The collocations of a finite clause, which bear on whether its subject is omitted."""

from anaphora_core.detection.cues import FiniteClause


def _subject(finite: FiniteClause) -> str:
    subject = finite.subject
    if subject is None:
        return "clause" if finite.clause.has_clausal_subject else "none"
    return "que" if subject.category == "relative" else "pre" if subject.precedes_verb else "post"


def clause_collocations(finite: FiniteClause) -> list[str]:
    clause, parse, verb = finite.clause, finite.parse, finite.verb
    outline, words = parse.outline, parse.outline.words
    at, onset, head, shown = verb.index, clause.onset, clause.head, verb.morphology
    found, form, lemma = _subject(finite), verb.lower, clause.predicate
    case = f"{found} {(shown.number or '')[:1]}{shown.person}"
    last, following = words[onset - 1], words[at + 1]
    clitics = " ".join(words[onset:at])
    left, right, voice = outline.before(onset, 3), outline.after(at, 2), finite.voice
    tone = f"{voice.is_familiar:d}{min(voice.politeness, 2)}{parse.quotations[at] > 0:d}"
    patterns = [
        f"form {form} {found}",
        f"ending {form[-2:]} {shown.mood} {case}",
        f"lemma {lemma} {found} {clause.se is not None:d}",
        f"lemma-next {lemma} {found} {right[:1]}",
        f"head {clause.lemma} {head.lower} {found}",
        f"last {last} {case}",
        f"last-form {last} {form}",
        f"form-next {form} {following}",
        f"next {following} {case}",
        f"head-next {clause.lemma == 'ser':d} {head.pos} {words[head.index + 1]} {found}",
        f"clitics {clitics} {case}",
        f"clitics-lemma {clitics} {lemma}",
        f"tone {tone} {shown.mood} {shown.tense} {left[-1:]} {case}",
        f"kind {clause.kind} {clause.marker} {head.relation} {case}",
        f"parent {clause.parent and clause.parent.lemma} {clause.kind} {shown.mood} {found}",
        f"left2 {left[-2:]} {case}",
        f"left3 {left} {case}",
        f"right2 {right} {case}",
    ]
    if subject := finite.subject:
        noun = subject.head
        gap = outline.between(noun.index, onset) if noun.index < onset else outline.between(at, noun.index)
        patterns += [
            f"subject {noun.lower} {found}",
            f"subject-kind {subject.type} {lemma} {found}",
            f"subject-gap {gap[:5]} {case}",
            f"subject-last {words[subject.mention.first - 1]} {found}",
            f"subject-first {words[subject.mention.first]} {found}",
        ]
    if after := finite.after:
        patterns += [
            f"after {after.head.lemma} {found}",
            f"after-kind {after.type} {lemma}",
        ]
    if host := finite.host:
        patterns.append(f"host {host.head.lemma} {found}")
    return patterns
