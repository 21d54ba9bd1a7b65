"""All that a labeller counts in its training sentences."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from damr.formats.propositions.types import Sentence
from damr.models.labelling.features import foreign_features, path_features, paths_to, word_features
from damr.models.labelling.senses import Senses
from damr.nn.vocabulary import Vocabulary
from damr.store.versions import Format

FORMAT = Format("SRL tables", 1)
NO_ROLE = "_"

_FILE = "tables.json"
_LEAST_WORDS, _LEAST_PATHS = 2, 5


@dataclass(frozen=True)
class SrlTables:
    features: dict[str, Vocabulary]
    roles: list[str]
    """The first is `NO_ROLE`."""
    senses: Senses

    @classmethod
    def learn(cls, sentences: Sequence[Sentence]) -> "SrlTables":
        """Rare words and paths are left out."""
        of_words: defaultdict[str, Counter[str]] = defaultdict(Counter)
        of_paths: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for sentence in sentences:
            for name, values in word_features(sentence.words).items():
                of_words[name].update(values)
            for item in sentence.propositions:
                for name, values in path_features(paths_to(item.position, sentence.words)).items():
                    of_paths[name].update(values)
        features = {name: Vocabulary.count(of_words[name], _LEAST_WORDS) for name in of_words}
        features |= {name: Vocabulary.count(of_paths[name], _LEAST_PATHS) for name in of_paths}
        roles = {role for one in sentences for item in one.propositions for _, role in item.roles}
        return cls(features, [NO_ROLE, *sorted(roles)], Senses.learn(sentences))

    def knows_trees_like(self, sentence: Sentence) -> bool:
        """False where there is none, or where its relations are those of another scheme."""
        return sentence.has_tree and "relation" not in foreign_features(sentence, self.features)

    def save(self, folder: Path) -> None:
        """As one file in `folder`."""
        features = {name: table.entries for name, table in self.features.items()}
        content = {"features": features, "roles": self.roles, "senses": asdict(self.senses)}
        FORMAT.write_json(folder / _FILE, content)

    @classmethod
    def load(cls, folder: Path) -> "SrlTables":
        """From the folder that `save` was given."""
        content = FORMAT.read_json(folder / _FILE)
        features = {name: Vocabulary(entries) for name, entries in content["features"].items()}
        return cls(features, content["roles"], Senses(**content["senses"]))
