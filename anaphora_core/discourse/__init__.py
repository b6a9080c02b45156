"""The history of a text so far, and the facts that the candidates of one anaphor share."""
