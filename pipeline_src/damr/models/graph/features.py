"""The categorical features of words and nodes, as text."""

from collections.abc import Sequence

from damr.amr.subgraphs.fragments import split_frame
from damr.amr.subgraphs.iobes import sentence_tags, type_of
from damr.amr.subgraphs.measures import quantity_type
from damr.amr.values import Value
from damr.models.anchored.counts import magnitude
from damr.models.graph.candidates import frequency
from damr.models.graph.examples import CONCEPT, IMPLICIT
from damr.models.graph.lexicon import Lexicon, Words, lemma_key, words_of
from damr.models.graph.particles import particles_of
from damr.text.lemmas import lemma, parts_of_speech
from damr.text.numbers import is_number_word, read_month, read_ordinal
from damr.text.shapes import shape
from damr.text.tokens import Token, enclosing_tags
from damr.text.word_lists import WordLists


def describe_word(form: str, lexicon: Lexicon, lists: WordLists) -> list[str]:
    """The word's features, always as many and in one order, from training and the lists."""
    word = form.lower()
    seen = lexicon.sightings.get(word, 0)
    spelt = sum(lexicon.by_words.get(word, {}).values())
    hosted, times = next(iter(lexicon.hosted.get(word, {}).items()), ("", 0))
    return [
        f"lemma {lemma_key((word,))}",
        f"suffix {word[-3:]}",
        f"shape {shape(form)}",
        f"tag {lexicon.gazetteer.tags.get(word)} {min(magnitude(seen), 2)}",
        f"spelt {frequency(spelt, seen)}",
        f"hosts {hosted if 4 * times >= seen else ''}",
        f"speech {' '.join(parts_of_speech(word))}",
        f"listed {_listed_as(word, lists)}",
    ]


def describe_places(
    sentence: str,
    tokens: Sequence[Token],
    values: Sequence[Value],
    lexicon: Lexicon,
    lists: WordLists,
) -> list[list[str]]:
    """What depends on a word's neighbours."""
    columns = (
        tokens,
        enclosing_tags(sentence, tokens),
        lexicon.gazetteer.find_names(tokens),
        _value_tags(values, len(tokens)),
        _particle_tags(words_of(tokens), lists),
    )
    is_cased = not sentence.islower()
    return [
        [
            f"place {token.glued} {markup} {is_cased}",
            f"name {name[0]}",
            f"of {type_of(name)}",
            f"value {value}",
            f"phrasal {phrasal}",
        ]
        for token, markup, name, value, phrasal in zip(*columns, strict=True)
    ]


def describe_node(kind: str, concept: str, lists: WordLists) -> list[str]:
    """The node's features, always as many and in one order, for scoring its relations."""
    known = concept if kind in (CONCEPT, IMPLICIT) else ""
    functions, *sides = lists.role_hints.get(known, [""])
    return [
        f"node {known}",
        f"kind {kind} {bool(split_frame(known)[1])}",
        f"frame {lists.roles.get(known)}",
        f"functions {functions}",
        f"sides {' '.join(sides)}",
    ]


def _value_tags(values: Sequence[Value], length: int) -> list[str]:
    spans = ((item.start, item.end, f"{item.kind} {item.sure}") for item in values)
    return sentence_tags(length, spans)


def _particle_tags(words: Words, lists: WordLists) -> list[str]:
    tags = [""] * len(words)
    for verb in range(len(words)):
        for _, distance in particles_of(words, verb, lists):
            tags[verb + distance] = f"particle {distance == 1}"
            tags[verb] = tags[verb] or f"verb {distance == 1}"
    return tags


def _listed_as(word: str, lists: WordLists) -> str:
    noun = lemma(word, "NOUN")
    memberships = {
        "unit": quantity_type(word),
        "year": len(word) == 4 and word.isdecimal() and word.startswith(("1", "20")),
        "number": is_number_word(word),
        "ordinal": read_ordinal(word),
        "month": read_month(word),
        "country": word in lists.countries,
        "relation": noun in lists.relation_roles,
        "office": noun in lists.organisation_roles,
        "agent": "person" in lists.verbalizations.get(noun, ""),
        "verbalized": noun in lists.verbalizations,
        "frame": lemma(word, "VERB") in lists.frames,
        "derived": noun in lists.verbs,
    }
    return next((name for name, holds in memberships.items() if holds), "")
