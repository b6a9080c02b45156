"""Which anaphors there are, and of which kind."""
