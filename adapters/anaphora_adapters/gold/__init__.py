"""Reading annotated corpora."""
