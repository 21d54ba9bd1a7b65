"""For maintainers: make ready models of trained ones."""

import argparse
import sys
from pathlib import Path

from damr.errors import InputError
from damr.models.registry import KINDS
from damr.ready import megabytes
from damr.ready.packing import pack


def main() -> None:
    """Run the command line."""
    parser = argparse.ArgumentParser("python -m damr.ready", description=__doc__)
    parser.add_argument("command", choices=["pack"])
    parser.add_argument("folder", type=Path, help="a model; with no name, a preset's models/")
    parser.add_argument("name", nargs="?", help="by default, each that the registry lists")
    options = parser.parse_args()
    listed = {
        name: options.folder / kind.made_from(name)
        for kind in KINDS.values()
        for name in kind.ready
    }
    try:
        for name, model in ({options.name: options.folder} if options.name else listed).items():
            packed = pack(model, name)
            print(f"Wrote {packed}, {megabytes(packed):.1f} MB. Its card is {packed}.md.")
    except (InputError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
