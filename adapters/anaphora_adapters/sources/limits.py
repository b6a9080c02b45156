"""The largest input that is accepted. Past these sizes a file is almost surely not what it should be."""

LINE_CHARACTERS = 1_000_000
SENTENCE_WORDS = 5_000
DOCUMENT_LINES = 2_000_000
DOCUMENT_CHARACTERS = 200_000_000
RAW_TEXT_CHARACTERS = 5_000_000
