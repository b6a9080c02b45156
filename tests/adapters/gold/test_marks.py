from anaphora_adapters.gold.labels import read_labels


def test_labels_come_off_their_words():
    text, labels = read_labels("Ana{1}{3} vio {eso} y quiso{z1} dárselo{se2}{lo?}.")
    assert text == "Ana vio {eso} y quiso dárselo."
    assert [(text[label.start : label.end], label.kind, label.entity) for label in labels] == [
        ("Ana", "", "1"),
        ("Ana", "", "3"),
        ("quiso", "z", "1"),
        ("dárselo", "se", "2"),
        ("dárselo", "lo", "?"),
    ]
