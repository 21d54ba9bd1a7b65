"""How fast models parse, beside their peers in the same run."""
