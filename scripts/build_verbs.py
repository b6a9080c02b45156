"""List the Spanish infinitives of the Multilingual Central Repository, for mending a tagger's slips.

python scripts/build_verbs.py wn-data-spa.tab.gz
"""

import argparse
import gzip
import re
from pathlib import Path

from anaphora_adapters.tagging.conjugation import INFINITIVES_PATH

_VERB = re.compile(r"^\d+-v\t(?:spa:)?lemma\t([a-zñü]{2,}[aei]r)(?:se)?$", re.MULTILINE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lemmas", type=Path)
    infinitives = set(_VERB.findall(gzip.decompress(parser.parse_args().lemmas.read_bytes()).decode()))
    INFINITIVES_PATH.write_bytes(gzip.compress("\n".join(sorted(infinitives)).encode(), mtime=0))


if __name__ == "__main__":
    main()
