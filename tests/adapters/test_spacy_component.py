import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from anaphora_adapters import AnaphoraError, rewrite
from anaphora_core import KnownEntity
from support import EXAMPLES, HAS_SPACY_MODEL, needs_spacy_model

if TYPE_CHECKING:
    from spacy.language import Language

spacy = pytest.importorskip("spacy")
component = pytest.importorskip("anaphora_adapters.spacy_component")


@needs_spacy_model
def test_results_are_spans_of_the_users_doc() -> None:
    nlp = spacy.load("es_core_news_md")
    nlp.add_pipe("anaphora_es", config={"strategy": "palomar"})
    doc = nlp("  " + (EXAMPLES / "cuento.txt").read_text(encoding="utf-8"))
    stored = spacy.tokens.Doc(nlp.vocab).from_bytes(doc.to_bytes())
    for copy in (doc, stored):
        links = [link for link in copy._.anaphora if link.referent is not None]
        assert all(link.anaphor.doc is copy and link.referent.doc is copy for link in links)
        pairs = [(link.anaphor.text, link.referent.text) for link in links]
        assert pairs[:2] == [("", "Marta"), ("la", "La puerta")]
        assert pairs[-1] == ("traerla", "una llave nueva")
        assert copy[links[0].anaphor.start].text == "la"
    assert nlp.make_doc("Hola")._.anaphora is None


def test_the_entry_point_registers_it_and_untagged_text_is_warned_of() -> None:
    program = "import spacy; nlp = spacy.blank('es'); nlp.add_pipe('anaphora_es'); nlp('Ana la vio ayer')"
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert "no parts of speech" in run.stderr


TEXT = "Llueve mucho. Marta abrió la puerta. Después la cerró."


@pytest.fixture(scope="module")
def nlp() -> "Language":
    if not HAS_SPACY_MODEL:
        pytest.skip("needs spaCy and es_core_news_md")
    pipeline: Language = spacy.load("es_core_news_md", exclude=["ner"])
    pipeline.add_pipe("anaphora_es")
    return pipeline


def test_clusters_are_in_doc_spans(nlp: "Language") -> None:
    doc = nlp(TEXT)
    doc.spans["coref_clusters_9"] = [doc[:1]]
    nlp.get_pipe("anaphora_es")(doc)
    assert {key: [(span.text, span.label_) for span in group] for key, group in doc.spans.items()} == {
        "coref_clusters_1": [("Marta", ""), ("cerró", "omitted")],
        "coref_clusters_2": [("la puerta", ""), ("la", "")],
    }
    assert doc.spans["coref_clusters_1"].attrs["is_person"]


def test_a_token_or_a_span_leads_to_its_links(nlp: "Language") -> None:
    doc = nlp(TEXT)
    subject, clitic = doc._.anaphora
    assert (subject.verb.text, clitic.verb) == ("cerró", None)
    assert doc[-2]._.anaphora == subject.anaphor._.anaphora == [subject]
    assert doc[-3]._.anaphora == clitic.anaphor._.anaphora == [clitic]
    assert [sentence._.anaphora for sentence in doc.sents] == [[], [], [subject, clitic]]
    assert rewrite(component.result(doc)).text.endswith("Después Marta cerró la puerta.")


def test_to_json_and_back(nlp: "Language") -> None:
    doc = nlp(TEXT)
    data = json.loads(json.dumps(doc.to_json(underscore=["anaphora"])))
    assert data["_"]["anaphora"][0]["outcome"]["name"] == "Marta"
    copy = spacy.tokens.Doc(nlp.vocab).from_json(data)
    assert [link.referent.text for link in copy._.anaphora] == ["Marta", "la puerta"]
    assert list(copy.spans) == list(doc.spans)
    with pytest.raises(AnaphoraError, match="no whole result"):
        component.result(copy)


def test_a_copy_has_the_right_links_or_says_why_it_has_none(nlp: "Language") -> None:
    doc = nlp(TEXT)
    assert len(doc[:].as_doc(copy_user_data=True)._.anaphora) == 2
    part = doc[3:].as_doc(copy_user_data=True)
    assert part._.anaphora is None and part[0]._.anaphora is None
    with pytest.raises(AnaphoraError, match="copied from another text"):
        component.links(part)
    assert nlp.get_pipe("anaphora_es")(part)._.anaphora[0].referent.text == "Marta"
    (binned,) = spacy.tokens.DocBin(docs=[doc]).get_docs(nlp.vocab)
    with pytest.raises(AnaphoraError, match="was resolved, but copied without its user_data"):
        component.links(binned)


@pytest.mark.parametrize("inline", [False, True])
def test_a_saved_pipeline_holds_its_files(tmp_path: Path, inline: bool) -> None:
    strategy, entities = tmp_path / "mine.toml", tmp_path / "entities.toml"
    strategy.write_text("format = 1", encoding="utf-8")
    entities.write_text('[[entity]]\nname = "Ana"', encoding="utf-8")
    blank = spacy.blank("es")
    config = {"strategy": str(strategy), "entities": [{"name": "Ana"}] if inline else str(entities)}
    blank.add_pipe("anaphora_es", config=config)
    blank.to_disk(tmp_path / "saved")
    strategy.write_text("changed", encoding="utf-8")
    entities.unlink()
    spacy.load(tmp_path / "saved").to_disk(tmp_path / "again")
    loaded = spacy.load(tmp_path / "again").get_pipe("anaphora_es").strategy
    assert (loaded.name, loaded.lexicon.known.entities) == ("mine", (KnownEntity("Ana"),))


def test_a_missing_file_is_named_and_an_older_pipeline_loads(tmp_path: Path) -> None:
    blank = spacy.blank("es")
    blank.add_pipe("anaphora_es", config={"entities": "missing.toml"})
    with pytest.raises(AnaphoraError, match=r"missing\.toml"):
        blank("Hola")
    blank.replace_pipe("anaphora_es", "anaphora_es", config={"strategy": "palomar"})
    blank.to_disk(tmp_path)
    shutil.rmtree(tmp_path / "anaphora_es")
    assert spacy.load(tmp_path).get_pipe("anaphora_es").strategy.name == "palomar"
