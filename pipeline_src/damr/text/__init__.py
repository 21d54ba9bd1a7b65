"""Tokens with offsets, lemmas, word shapes and numbers."""
