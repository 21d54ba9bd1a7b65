"""The errors that are the user's to fix; commands print them without a traceback."""

from pathlib import Path


class InputError(Exception):
    """A file or a setting cannot be used. The text names the file and the line when known."""

    def __init__(self, message: str, path: Path | str | None = None, line: int | None = None):
        self.message, self.path, self.line = message, path, line
        place = ":".join(str(part) for part in (path, line) if part is not None)
        super().__init__(f"{place}: {message}" if place else message)
