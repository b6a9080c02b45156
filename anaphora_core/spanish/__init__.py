"""Every list of Spanish words, one file for each concern. Open classes come from the `Lexicon`."""
