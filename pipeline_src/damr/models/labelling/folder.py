"""How a model folder of a labeller is known, without loading it."""

import json
from pathlib import Path

from damr.store.versions import Format

FORMAT = Format("SRL model", 2)


def mark_of(folder: Path) -> object:
    """What tells apart the networks that a folder of this format may hold."""
    return json.loads((folder / "model.json").read_bytes()).get("kind")
