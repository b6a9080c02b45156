import subprocess
import sys

import pytest

from support import EXAMPLES, needs_spacy_model

spacy = pytest.importorskip("spacy")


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
