"""A joint parser's folder in its two forms: self-contained, or compact as a ready model is.

The compact one has only what was trained, in float16, names its encoder, and zips its tables.
"""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from damr.models.graph.tables import JointTables
from damr.store.folders import copy_folder

_ARCHIVE = "tables.zip"


def load_tables(parser: Path) -> JointTables:
    """From a folder of either form."""
    if not (parser / _ARCHIVE).exists():
        return JointTables.load(parser / "tables")
    with TemporaryDirectory() as unpacked:
        shutil.unpack_archive(parser / _ARCHIVE, unpacked)
        return JointTables.load(Path(unpacked))


def compact(parser: Path, destination: Path) -> None:
    """The same parser always gives the same bytes."""
    from damr.models.anchored.network import JointNetwork  # parsing does without PyTorch

    network = JointNetwork.load(parser / "network")
    network.check_nameable(parser)
    _copy_all_but_network(parser, destination)
    network.save(destination / "network", ready=True)
    tables = destination / "tables"
    with ZipFile(destination / _ARCHIVE, "w") as archive:
        for path in sorted(filter(Path.is_file, tables.rglob("*"))):
            undated = ZipInfo(path.relative_to(tables).as_posix())
            archive.writestr(undated, path.read_bytes(), ZIP_DEFLATED, compresslevel=9)
    shutil.rmtree(tables)


def expand(parser: Path, destination: Path) -> None:
    """Make a compact folder self-contained."""
    from damr.models.anchored.network import JointNetwork

    _copy_all_but_network(parser, destination)
    JointNetwork.load(parser / "network").save(destination / "network")


def _copy_all_but_network(parser: Path, destination: Path) -> None:
    copy_folder(parser, destination)
    shutil.rmtree(destination / "network")
    if (archive := destination / _ARCHIVE).exists():
        shutil.unpack_archive(archive, destination / "tables")
        archive.unlink()
