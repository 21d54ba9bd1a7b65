"""Train, run and compare semantic graph parsers."""
