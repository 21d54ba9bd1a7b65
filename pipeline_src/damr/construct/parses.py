"""A constructed graph, with its sentence, and the ways it is written out."""

import json
from dataclasses import dataclass

from damr.distributed.types import Damr
from damr.graph.types import Graph, Variable
from damr.graph.writer import format_entry, format_graph
from damr.text.tokens import MAX_CHARACTERS, MAX_TOKENS, CharSpan, Token, tokenize

NO_WORDS = "no words to parse"
TOO_LONG = f"longer than the limit of {MAX_TOKENS} tokens or {MAX_CHARACTERS} characters"


@dataclass(frozen=True)
class Parse:
    id: str
    sentence: str
    tokens: tuple[Token, ...]
    graph: Graph
    alignment: dict[Variable, list[CharSpan]]
    """The characters of `sentence` that each node came from; a node with no word is absent."""
    placeholder: str | None = None
    """Why the graph is only `(a / amr-empty)`, if it is."""

    @classmethod
    def placeholder_for(cls, damr: Damr) -> "Parse":
        text = damr.sentence
        was_refused = not damr.tokens and (len(text) > MAX_CHARACTERS or bool(tokenize(text)))
        reason = TOO_LONG if was_refused else NO_WORDS
        return cls(damr.id, text, damr.tokens, Graph("a", {"a": "amr-empty"}), {}, reason)

    def penman(self) -> str:
        """The graph under its comments, then a blank line. `::offsets` reads as `w=4-9`."""
        indent = len(self.sentence) - len(self.sentence.lstrip())  # readers strip `::snt`
        offsets = (
            f"{variable}={start - indent}-{end - indent}"
            for variable, spans in self.alignment.items()
            for start, end in spans
        )
        metadata = {
            "id": self.id,
            "snt": self.sentence.strip(),
            "tok": " ".join(token.text for token in self.tokens),
            "offsets": " ".join(offsets),
        }
        if self.placeholder:
            metadata["placeholder"] = self.placeholder
        return format_entry(self.graph, metadata)

    def json(self) -> str:
        """One line of JSON."""
        content = {
            "id": self.id,
            "sentence": self.sentence,
            "tokens": [token.text for token in self.tokens],
            "token_offsets": [(token.start, token.end) for token in self.tokens],
            "graph": format_graph(self.graph, indent=None),
            "alignment": self.alignment,
            "placeholder": self.placeholder,
        }
        return json.dumps(content) + "\n"
