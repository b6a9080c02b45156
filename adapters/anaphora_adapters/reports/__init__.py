"""What `evaluate` and `profile` measure, as tables and as JSON."""
