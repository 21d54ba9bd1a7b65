"""Everything that the joint parser counts, rather than trains."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from damr.amr.distributed.types import Header, header_from_json
from damr.amr.names.gazetteer import Gazetteer
from damr.amr.subgraphs.expander import Expander
from damr.models.anchored.shape import Labels
from damr.models.graph.lexicon import Lexicon
from damr.store.versions import Format
from damr.text.word_lists import WordLists

FORMAT = Format("joint parser tables", 1)


@dataclass(frozen=True)
class JointTables:
    header: Header
    implicit: list[str]
    """The concepts that may appear with no word."""
    features: list[str]
    """Every feature that has a vector. Number 0 stands for any other."""
    lexicon: Lexicon
    expander: Expander
    """For names, measures and constants."""

    @property
    def labels(self) -> Labels:
        """The sizes of the network's layers. Its roles are the Args, and then the Nargs."""
        header = self.header
        return Labels(
            features=len(self.features),
            tags=len(header.sg),
            categories=len(header.cat),
            hosted=len(self.implicit),
            roles=len(header.args + header.nargs),
            marks=len(header.attr),
        )

    def save(self, folder: Path) -> None:
        """As tables.json and subgraphs.json in `folder`."""
        content = {
            "header": asdict(self.header),
            "implicit": self.implicit,
            "features": self.features,
            "lexicon": asdict(self.lexicon),
        }
        FORMAT.write_json(folder / "tables.json", content)
        self.expander.save(folder / "subgraphs.json")

    @classmethod
    def load(cls, folder: Path) -> "JointTables":
        """From a folder that `save` wrote."""
        content = FORMAT.read_json(folder / "tables.json")
        counts = content["lexicon"]
        return cls(
            header_from_json(content["header"]),
            content["implicit"],
            content["features"],
            Lexicon(**counts | {"gazetteer": Gazetteer(**counts["gazetteer"])}),
            Expander.load(folder / "subgraphs.json"),
        )


def choose_lists(path: Path, bases: Sequence[Path]) -> WordLists:
    """Those at `path`, unless a parser that is being fine-tuned has learnt with fuller ones."""
    lists = WordLists.load(path)
    own = JointTables.load(bases[0] / "tables").expander.lists if bases else lists
    return own if own.sense_counts or lists == WordLists() else lists
