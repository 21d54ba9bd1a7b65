"""A model folder: a parser, and the settings with which its DAMRs become graphs."""

import shutil
from pathlib import Path

from damr.construct.settings import ConstructSettings
from damr.store.atomic import atomic_directory
from damr.store.versions import Format

FORMAT = Format("AMR model", 1)


def pack_model(destination: Path, parser: Path, settings: ConstructSettings) -> None:
    with atomic_directory(destination) as folder:
        shutil.copytree(parser, folder / "parser", ignore=shutil.ignore_patterns(".*"))
        content = {"architecture": "thesis", "construct": settings.model_dump()}
        FORMAT.write_json(folder / "model.json", content)


def open_model(folder: Path) -> tuple[Path, ConstructSettings]:
    """The folder that `DamrParser.load` takes, and the construct settings."""
    content = FORMAT.read_json(folder / "model.json")
    return folder / "parser", ConstructSettings(**content["construct"])
