"""Smatch, the fine-grained scores, confidence intervals and paired tests."""
