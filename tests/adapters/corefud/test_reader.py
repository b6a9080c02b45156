import gzip
import io
import pickle
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest

from anaphora_adapters import InputError, load_strategy, parse_conllu, read_conllu
from anaphora_adapters.sources import limits
from anaphora_core import Document, Resolved, resolve
from support import EXAMPLES, SHARED, conllu, needs_shared

STORY = (EXAMPLES / "cuento.conllu").read_text(encoding="utf-8")
SLEEPS = conllu("Ana Ana PROPN _ 2 nsubj\nduerme dormir VERB VerbForm=Fin 0 root")


def links(document: Document) -> list[tuple[int, int, int, int]]:
    return [
        (r.anaphor.sentence, r.anaphor.first, r.outcome.antecedent.sentence, r.outcome.antecedent.head)
        for r in resolve(document, load_strategy())
        if isinstance(r.outcome, Resolved)
    ]


def in_capitals(text: str) -> str:
    rows = (line.split("\t") for line in text.split("\n") if not line.startswith("# text"))
    return "\n".join("\t".join(c.upper() if i in (1, 2) else c for i, c in enumerate(row)) for row in rows)


def without_comments(text: str) -> str:
    return "".join(line for line in text.splitlines(keepends=True) if line[0] != "#")


def test_text_and_offsets() -> None:
    (document,) = parse_conllu(STORY)
    assert document.id == "cuento"
    assert document.text == (EXAMPLES / "cuento.txt").read_text(encoding="utf-8").strip()
    last = document.sentences[-1].tokens
    assert [document.text[token.start : token.end] for token in last[-4:]] == ["prometió", "traer", "la", "."]
    assert [(token.word, token.head, token.fused) for token in last[-3:-1]] == [(8, 6, False), (9, 7, False)]
    assert document.sentences[0].source[:2] == ("# newdoc id = cuento", "# sent_id = cuento-s1")


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\ufeff" + text,
        lambda text: "\n\n" + text.replace("\n\n", "\n\n \n\n"),
        lambda text: text.rstrip(),
        lambda text: text.replace("\n", " \t\n"),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: "# a header\n\n" + text + "# the end\n",
        in_capitals,
        without_comments,
    ],
)
def test_a_file_as_users_save_it_gives_the_same_links(save: Callable[[str], str], tmp_path: Path) -> None:
    path = tmp_path / "story.conllu"
    path.write_bytes(save(STORY).encode())
    (document,) = read_conllu(path)
    assert links(document) != []
    assert links(document) == links(parse_conllu(STORY)[0])


@needs_shared
@pytest.mark.parametrize("corpus", ["dev.trees", "dev.tags"])
def test_capitals_and_decomposed_accents_change_no_link_in_real_news(corpus: str) -> None:
    whole = gzip.decompress((SHARED / "data" / "ancora" / f"{corpus}.conllu.gz").read_bytes()).decode()
    text = "# newdoc".join(whole.split("# newdoc")[:31])
    wanted = list(map(links, parse_conllu(text)))
    assert len(wanted) == 30
    for saved in (in_capitals(text), unicodedata.normalize("NFD", text)):
        assert list(map(links, parse_conllu(saved))) == wanted


def test_text_is_rebuilt_when_the_comment_is_missing_or_wrong() -> None:
    expected = parse_conllu(STORY)[0].text
    assert parse_conllu(without_comments(STORY))[0].text == expected
    assert parse_conllu(STORY.replace("# text = La puerta", "# text = Una puerta"))[0].text == expected


def test_exact_spacing_and_paragraphs() -> None:
    first = conllu("Ana Ana PROPN _ 2 nsubj SpacesBefore=\\s|SpacesAfter=\\t\\n\nríe reír VERB _ 0 root")
    (document,) = parse_conllu(f"{first}# newpar\n{SLEEPS}")
    assert document.text == " Ana\t\nríe\n\nAna duerme"
    assert [sentence.opens_paragraph for sentence in document.sentences] == [False, True]


def test_comments_before_newdoc_belong_to_the_new_document() -> None:
    first, second = parse_conllu(f"{SLEEPS}# sent_id = 2\n\ufeff# newdoc id = b\n{SLEEPS}")
    assert (first.id, second.id) == ("text", "b")
    assert second.sentences[0].source[0] == "# sent_id = 2"


def test_a_document_comes_before_the_next_is_read() -> None:
    stream = io.StringIO(f"# newdoc\n{SLEEPS}" * 100)
    next(read_conllu(stream))
    assert stream.tell() < 3 * len(SLEEPS)


def test_gzip_and_another_encoding(tmp_path: Path) -> None:
    path = tmp_path / "story.conllu.gz"
    path.write_bytes(gzip.compress(STORY.encode("cp1252")))
    assert list(read_conllu(path, encoding="cp1252")) == parse_conllu(STORY)
    with pytest.raises(InputError, match=r"story.conllu.gz:3: .*--encoding"):
        list(read_conllu(path))
    path.write_bytes(gzip.compress(STORY.encode())[:-20])
    with pytest.raises(InputError, match="not a whole gzip file"):
        list(read_conllu(path))


def test_an_empty_subject_node_marks_its_verb() -> None:
    node = "0.1\t_\t_\tPRON\t_\t_\t_\t_\t3:nsubj:pass\t_\n"
    text = node + conllu("Al al ADP _ 2 case\nalba alba NOUN _ 3 obl\nllegó llegar VERB _ 0 root")
    (sentence,) = parse_conllu(text)[0].sentences
    assert [sentence.tokens[index].form for index in sentence.omitted_subjects] == ["llegó"]


@pytest.mark.parametrize("tree", ["_ _", "0 _", "0 dep"])
def test_columns_that_a_tagger_only_filled_are_no_tree(tree: str) -> None:
    (sentence,) = parse_conllu(conllu(f"Ana Ana PROPN _ {tree}\nduerme dormir VERB _ {tree}"))[0].sentences
    assert [(token.head, token.relation) for token in sentence.tokens] == [(None, "")] * 2


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (SLEEPS.replace("\t", " "), 1, "separated by spaces"),
        (SLEEPS.replace("root\t_\t_", "root"), 2, "expected 10 columns separated by tabs, found 8"),
        (SLEEPS.replace("dormir", ""), 2, "LEMMA is empty"),
        (SLEEPS.replace("\t0\t", "\t1\t"), 1, "cycle"),
        (SLEEPS.replace("\t2\t", "\t7\t"), 1, "HEAD must be a number from 0 to 2, found '7'"),
        (SLEEPS.replace("\t2\t", "\t_\t"), 1, "HEAD must be"),
        (SLEEPS.replace("2\tduerme", "3\tduerme"), 2, "expected ID 2, found '3'"),
        (SLEEPS[:-1] + SLEEPS, 3, "blank line"),
        ("1-3" + "\t_" * 9 + "\n" + SLEEPS, 1, "runs past"),
        ("2-3" + "\t_" * 9 + "\n" + SLEEPS, 1, "from the next one on"),
        ("4.1" + "\t_" * 9 + "\n" + SLEEPS, 1, "must have ID 0.1"),
        ("0.1" + "\t_" * 9 + "\n", 1, "no words"),
        ("# global.columns = ID FORM UPOS\n1\tAna\tPROPN\n", 1, "CoNLL-U Plus"),
        ("Ana duerme.\n", 1, "it has no tabs"),
    ],
)
def test_a_malformed_line_is_named(text: str, line: int, cause: str) -> None:
    with pytest.raises(InputError) as raised:
        parse_conllu(f"{SLEEPS}# newdoc\n{SLEEPS}{text}")
    message = str(pickle.loads(pickle.dumps(raised.value)))
    assert message.startswith(f"<text>:{line + 7}: ")
    assert cause in message


def test_the_longest_sentence_is_read_and_a_longer_one_refused() -> None:
    word = "la el DET Gender=Fem\n"
    assert len(parse_conllu(conllu(word * limits.SENTENCE_WORDS))[0].sentences[0].tokens) == 5_000
    with pytest.raises(InputError, match=":5001: the sentence has more than 5,000 words"):
        parse_conllu(conllu(word * (limits.SENTENCE_WORDS + 1)))


class Endless(io.StringIO):
    def __init__(self, line: str) -> None:
        super().__init__()
        self.line = line

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return self.line if self.line.endswith("\n") else self.line * size


@pytest.mark.parametrize(("line", "cause"), [("x", "the line has more"), ("#\n", "the document has more")])
def test_an_endless_stream_is_refused(line: str, cause: str, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(limits, "DOCUMENT_LINES", 1_000)
    documents: Iterator[Document] = read_conllu(Endless(line))
    with pytest.raises(InputError, match=f":1: {cause}"):
        next(documents)
