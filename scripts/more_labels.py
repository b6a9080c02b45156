"""Write the project's own model-labelled training texts, one document a line, in the label format.

usage: python scripts/more_labels.py unlabelled.jsonl.gz > more.jsonl

`labels/offsets.tsv.gz` holds labels for some of the benchmark's unlabelled texts, and none of their words:
each line is an id, then `OFFSET{LABEL}` for each label. `labels/written.jsonl.gz` holds texts that a model
wrote as well as labelled.
"""

import gzip
import json
import re
import sys
from pathlib import Path

LABELS = Path(__file__).parent / "labels"


def lines_of(path: Path) -> list[str]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return [line.rstrip("\n") for line in file]


def labelled(text: str, offsets: str) -> str:
    for offset, label in reversed(re.findall(r"(\d+)(\{.*?\})", offsets)):
        text = text[: int(offset)] + label + text[int(offset) :]
    return text


def main(unlabelled: Path) -> None:
    offsets = dict(line.split("\t") for line in lines_of(LABELS / "offsets.tsv.gz"))
    for document in map(json.loads, lines_of(unlabelled)):
        if document["id"] in offsets:
            document["labelled"] = labelled(document.pop("text"), offsets[document["id"]])
            print(json.dumps(document))
    for document in map(json.loads, lines_of(LABELS / "written.jsonl.gz")):
        print(json.dumps(document))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
