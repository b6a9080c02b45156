import pytest

from anaphora_adapters import to_text
from anaphora_core import Mention, Resolution, Resolved, Result


@pytest.mark.parametrize(
    ("text", "links", "expected"),
    [
        (
            "Apagó y la cerró.",
            [(0, 0, "Ana"), (8, 8, "Ana"), (8, 10, "B")],
            "[Ana] Apagó y [Ana] la [B] cerró.",
        ),
        ("Quiso dárselo.", [(9, 11, "Ana"), (11, 13, "el libro")], "Quiso dárselo [Ana] [el libro]."),
        ("Quiso dárselo ya", [(9, 11, "Ana")], "Quiso dárselo [Ana] ya"),
        ("Quiso dárselo", [(9, 11, "Ana")], "Quiso dárselo [Ana]"),
        ("¿Vino?", [(1, 1, "Ana\nGil")], "¿[Ana Gil] Vino?"),
        ("Llueve.", [], "Llueve."),
    ],
)
def test_glosses_leave_the_words_whole(text: str, links: list[tuple[int, int, str]], expected: str) -> None:
    mentions = [(Mention(0, start, end, 0, start, end, text[start:end]), name) for start, end, name in links]
    resolutions = tuple(Resolution(mention, "clitic", Resolved(mention, name)) for mention, name in mentions)
    assert to_text(Result("", text, "", resolutions, ())) == expected
