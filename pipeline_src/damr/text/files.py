"""Lines of a user's text file."""

import gzip
import zlib
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from damr.errors import InputError


def read_lines(path: Path) -> Iterator[str]:
    """Stream UTF-8 lines without their ends; `.gz` is unpacked.

    LF or CRLF ends a line. A lone CR does so only in a file that has no LF before its end.
    """
    number = 0
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            first = file.readline()
            lines = chain([first], file) if file.peek(1) else first.splitlines()
            for number, line in enumerate(lines, 1):  # noqa: B007  (the handler names it)
                yield line.decode("utf-8-sig").rstrip("\r\n")
    except UnicodeDecodeError as error:
        raise InputError("the file is not UTF-8; save it as UTF-8", path, number) from error
    except (OSError, EOFError, zlib.error) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"cannot read the file: {reason}", path) from error
