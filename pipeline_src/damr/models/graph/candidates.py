"""The concepts that some words may stand for, each with features for the network to weigh."""

from collections import defaultdict
from collections.abc import Iterator

from damr.amr.align.cues import CUES, NEGATIVE_PREFIXES
from damr.amr.subgraphs.fragments import decode, split_frame
from damr.amr.subgraphs.phrases import Phrase, adjective_of
from damr.formats.penman.types import Graph
from damr.models.anchored.counts import magnitude
from damr.models.graph.lexicon import Lexicon, Words, lemma_key
from damr.models.graph.particles import PARTICLES, Particles
from damr.text.lemmas import lemma
from damr.text.tokens import Token
from damr.text.word_lists import WordLists

MAX_CANDIDATES = 18

_FROM_LEXICON = 5
_CUED = defaultdict(list)
for _concept, _cues in CUES.items():
    for _cue in _cues:
        _CUED[_cue].append(_concept)


def frequency(count: int, total: int) -> str:
    """A coarse feature: the size of `count`, and its share of `total` in quarters."""
    return f"{magnitude(count)} {round(4 * count / max(total, count, 1))}"


def describe_candidates(
    words: Words, particles: Particles, lexicon: Lexicon, lists: WordLists
) -> dict[str, list[str]]:
    """Concepts from the lexicon, then from spelling and the frame list."""
    by_words = lexicon.by_words.get(" ".join(words), {})
    by_lemmas = lexicon.by_lemmas.get(lemma_key(words), {})
    rules: dict[str, str] = {}
    for particle, _ in particles:
        for concept in lists.frames[f"{lemma(words[0], 'VERB')} {particle}"]:
            rules[concept] = "particle"
    for concept, rule in _by_rule(words, lexicon, lists):
        rules.setdefault(concept, rule)
    concepts = dict.fromkeys([*[*by_words][:_FROM_LEXICON], *[*by_lemmas][:_FROM_LEXICON], *rules])
    word_total, lemma_total = sum(by_words.values()), sum(by_lemmas.values())
    described = {}
    for concept in [*concepts][:MAX_CANDIDATES]:
        stem, sense = split_frame(concept)
        sense = sense and min(sense, "04")
        seen = magnitude(lexicon.concept_counts[concept])
        described[concept] = [
            f"concept {concept}",
            f"rule {rules.get(concept)}",
            f"sense {sense}",
            f"words {frequency(by_words.get(concept, 0), word_total)} {bool(word_total)}",
            f"lemmas {frequency(by_lemmas.get(concept, 0), lemma_total)} {bool(lemma_total)}",
            f"seen {seen} {bool(sense)}",
            f"roles {lists.roles.get(concept, '')[:2]}",
            f"form {bool(sense)} {stem == '-'.join(words)} {bool(lemma_total)}",
            f"labelled {_share_of_senses(concept, lists)} {bool(lemma_total)}",
            f"particle {_particle_place(stem, words, particles)}",
        ]
    return described


def _share_of_senses(concept: str, lists: WordLists) -> str:
    senses = lists.frames.get(split_frame(concept)[0].replace("-", " "), ())
    if concept not in senses:
        return ""
    total = sum(lists.sense_counts.get(sense, 0) for sense in senses)
    return frequency(lists.sense_counts.get(concept, 0), total)


def _particle_place(stem: str, words: Words, particles: Particles) -> str:
    """Where the sentence has the concept's particle, or one that the concept passes over."""
    own = stem.partition("-")[2]
    if own not in PARTICLES:
        return f"unused {magnitude(particles[0][1])}" if particles else ""
    return "inside" if own in words else f"at {magnitude(dict(particles).get(own, 0))}"


def _by_rule(words: Words, lexicon: Lexicon, lists: WordLists) -> Iterator[tuple[str, str]]:
    phrase = _phrase(words, lists)
    *first, last = phrase.words
    yield "-".join([*first, lemma(last, "NOUN")]), "noun"
    yield "-".join([*first, adjective_of(last)]), "adjective"
    yield "-".join(phrase.words), "word"
    yield from ((concept, "cue") for concept in _CUED.get(" ".join(words), ()))
    listed = lists.verbalizations.get(" ".join(words)) or lists.verbalizations.get(phrase.noun())
    if listed and isinstance(graph := decode(listed), Graph):
        yield from ((concept, "listed") for concept in graph.concepts.values() if "-" in concept)
    frames = list(_by_stem(phrase, lexicon))
    for spelling in (" ".join(words), phrase.noun().replace("-", " ")):
        frames += [(concept, "alias") for concept in lists.aliases.get(spelling, ())]
    yield from frames
    joined = "".join(phrase.words)
    positives = [joined.removeprefix(prefix) for prefix in NEGATIVE_PREFIXES]
    for positive in dict.fromkeys([*positives, joined.removesuffix("less")]):
        if positive != joined and len(positive) > 3:
            yield adjective_of(positive), "negated"
            for concept, _ in _by_stem(_phrase((positive,), lists), lexicon):
                yield concept, "negated"
    if not frames:
        yield "-".join([lemma(phrase.words[0], "VERB"), *phrase.words[1:], "01"]), "guess"


def _by_stem(phrase: Phrase, lexicon: Lexicon) -> Iterator[tuple[str, str]]:
    """Known concepts of the words that this one is a form of, or is derived from."""
    found = 0
    for rank, stem in enumerate(dict.fromkeys(phrase.stems())):
        concepts = [*phrase.lists.frames.get(stem, ()), *lexicon.by_stem.get(stem, ())]
        for place, concept in enumerate(dict.fromkeys(concepts)):
            yield concept, f"stem {min(rank, 1)} {min(found, 1)} {min(place, 2)}"
        found += bool(concepts)


def _phrase(words: Words, lists: WordLists) -> Phrase:
    return Phrase([Token(word, 0, 0, glued=False) for word in words], lists)
