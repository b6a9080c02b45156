"""CoNLL-U in, CorefUD out."""

from anaphora_adapters.corefud.blocks import Block, read_blocks
from anaphora_adapters.corefud.reader import parse_block, parse_conllu, read_conllu
from anaphora_adapters.corefud.writer import to_conllu

__all__ = ["Block", "parse_block", "parse_conllu", "read_blocks", "read_conllu", "to_conllu"]
