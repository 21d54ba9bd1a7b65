"""What every kind of corpus needs to choose its examples."""

import heapq
import logging
import random
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from damr.corpus.settings import TrainedCorpora
from damr.errors import InputError
from damr.text.tokens import MAX_CHARACTERS, MAX_TOKENS, strip_markup, tokenize
from damr.text.unicode import composed

# Not the run's seed: runs with different seeds must train on the same examples.
_LIMIT_SEED = 0

_Example = TypeVar("_Example")

_log = logging.getLogger(__name__)


@dataclass
class Malformed:
    """Stops at a malformed example, or reports and counts it if the user chose to skip."""

    skip: bool
    count: int = 0

    def __call__(self, error: InputError) -> None:
        if not self.skip:
            message = f"{error.message}. Correct it, or set `skip_malformed: true` for this corpus"
            raise InputError(message, error.path, error.line) from None
        self.count += 1
        _log.warning("Skipped %s", error)


def check_sentence(sentence: str) -> None:
    """Raise an InputError, with no file or line, if it is empty or too long to parse."""
    if len(sentence) > MAX_CHARACTERS:
        raise InputError(f"the sentence has more than {MAX_CHARACTERS} characters, the limit")
    text = strip_markup(sentence)
    if not text.replace("\u200b", "").replace("\ufeff", "").strip():
        raise InputError("the sentence is empty")
    if len(text) > MAX_TOKENS and (length := len(tokenize(sentence))) > MAX_TOKENS:
        raise InputError(f"the sentence has {length} tokens; the limit is {MAX_TOKENS}")


def sentence_key(sentence: str) -> str:
    """Equal for sentences that differ only in case, spacing, punctuation or markup."""
    text = unicodedata.normalize("NFKC", strip_markup(sentence)).casefold()
    return "".join(filter(str.isalnum, text)) or "".join(text.split())


def without_spaces(sentence: str) -> str:
    """Equal for a sentence and its tokenised form."""
    return "".join(composed(sentence).split())


def draw(examples: Iterable[_Example], limit: int | None) -> Iterable[_Example]:
    """A fixed random choice, in the given order. A larger limit includes a smaller one's."""
    if limit is None:
        return examples
    generator = random.Random(_LIMIT_SEED)
    chosen = heapq.nsmallest(limit, enumerate(examples), key=lambda _: generator.random())
    return [example for _, example in sorted(chosen, key=lambda numbered: numbered[0])]


def without_leaks(
    examples: dict[tuple[str, Any], list[_Example]],
    corpora: TrainedCorpora,
    text: Callable[[_Example], str],
) -> dict[str, int]:
    """`examples` are by corpus and split. Drops from training the sentences of any dev or test
    set, then applies each `limit`. Gives the number of leaks by corpus."""
    held_out = (item for key, items in examples.items() if key[1] != "train" for item in items)
    keys, leaks = {sentence_key(text(item)) for item in held_out}, {}
    for name, corpus in corpora.by_name.items():
        unseen = [item for item in examples[name, "train"] if sentence_key(text(item)) not in keys]
        leaks[name] = len(examples[name, "train"]) - len(unseen)
        examples[name, "train"] = list(draw(unseen, corpus.limit))
    return leaks
