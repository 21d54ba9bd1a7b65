"""All that this labeller counts in its training sentences, and takes from PropBank."""

import gzip
import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from damr.corpus.propbank_examples import Entry, PropBank
from damr.formats.propositions.types import Sentence
from damr.models.labelling.features import word_features
from damr.models.labelling.tables import NO_ROLE
from damr.models.roles.lexicon import Lexicon, Use, count_words
from damr.nn.vocabulary import Vocabulary
from damr.store.versions import Format

FORMAT = Format("SRL lexicon", 1)

_FILE = "tables.json.gz"
_LEAST = {"word": 4, "caps": 1, "tag": 1, "relation": 1}


@dataclass(frozen=True)
class RoleTables:
    features: dict[str, Vocabulary]
    roles: list[str]
    """The first is `NO_ROLE`."""
    lexicon: Lexicon

    @classmethod
    def learn(cls, sentences: Sequence[Sentence], propbank: PropBank) -> "RoleTables":
        """The roles, and their spelling, are those of `sentences`."""
        values = [word_features(sentence.words) for sentence in sentences]
        features = {
            name: Vocabulary.count((value for one in values for value in one[name] if value), least)
            for name, least in _LEAST.items()
        }
        roles = {role for one in sentences for item in one.propositions for _, role in item.roles}
        examples = Counter(one.propositions[0].roleset for one in propbank.examples)
        lexicon = Lexicon(propbank.entries, examples, *count_words(sentences))
        return cls(features, [NO_ROLE, *sorted(roles)], lexicon)

    @cached_property
    def rolesets(self) -> Vocabulary:
        """Those of PropBank and of the corpus."""
        return Vocabulary.count(
            [*self.lexicon.entries, *(use.roleset for use in self.lexicon.uses)]
        )

    def save(self, folder: Path) -> None:
        """As one file in `folder`. The same tables give the same bytes."""
        lexicon = self.lexicon
        content = {
            "features": {name: table.entries for name, table in self.features.items()},
            "roles": self.roles,
            "entries": lexicon.entries,
            "examples": lexicon.examples,
            "forms": lexicon.forms,
            "uses": list(lexicon.uses.items()),
        }
        text = json.dumps(FORMAT.stamp(content), separators=(",", ":"))
        (folder / _FILE).write_bytes(gzip.compress(text.encode(), mtime=0))

    @classmethod
    def load(cls, folder: Path) -> "RoleTables":
        """From the folder that `save` was given."""
        content = FORMAT.parse(gzip.decompress((folder / _FILE).read_bytes()), folder / _FILE)
        lexicon = Lexicon(
            {name: Entry(*fields) for name, fields in content["entries"].items()},
            content["examples"],
            Counter(content["forms"]),
            Counter({Use(*use): count for use, count in content["uses"]}),
        )
        features = {name: Vocabulary(entries) for name, entries in content["features"].items()}
        return cls(features, content["roles"], lexicon)
