"""Lines of a user's text file."""

import gzip
import zlib
from collections.abc import Iterator
from pathlib import Path

from damr.errors import InputError


def read_lines(path: Path) -> Iterator[str]:
    """Stream UTF-8 lines without their ends; only LF or CRLF ends one. `.gz` is unpacked."""
    number = 0
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            for number, line in enumerate(file, 1):  # noqa: B007  (the handler names it)
                yield line.decode("utf-8-sig").rstrip("\r\n")
    except UnicodeDecodeError as error:
        raise InputError("the file is not UTF-8; save it as UTF-8", path, number) from error
    except (OSError, EOFError, zlib.error) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"cannot read the file: {reason}", path) from error
