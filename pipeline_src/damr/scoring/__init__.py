"""Smatch and confidence intervals."""
