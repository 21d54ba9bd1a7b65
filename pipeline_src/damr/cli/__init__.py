"""The damr command."""
