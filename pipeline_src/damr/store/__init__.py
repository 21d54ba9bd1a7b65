"""Atomic writes, format versions and model folders."""
