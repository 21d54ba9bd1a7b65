"""Counts as the classes that features name."""


def magnitude(count: int) -> int:
    """0, 1, 2 for 2-3, 3 for 4-7, and so on up to 6."""
    return min(count.bit_length(), 6)
