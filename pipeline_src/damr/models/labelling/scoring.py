"""Have a model label the dev and test sets of each corpus, and score it."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from damr.corpus.srl import read_srl_records
from damr.formats.propositions.types import Layout, Proposition, Sentence, Word
from damr.formats.propositions.writer import format_sentence
from damr.models.job import Job
from damr.models.labelling.streams import RoleLabeller
from damr.scoring.conll09 import score_sentences
from damr.scoring.outcomes import write_outcomes
from damr.scoring.settings import ScoreSettings
from damr.scoring.spans import score_spans
from damr.store.atomic import atomic_directory, write_text


def score(job: Job, labeller: RoleLabeller) -> None:
    """Write the outputs `labelled` and `outcomes`, and the metrics."""
    settings = job.settings("score", ScoreSettings)
    sets: defaultdict[tuple[str, str], list[Sentence]] = defaultdict(list)
    for record in read_srl_records(job.input("corpus"), "dev", "test"):
        sets[record.corpus, record.split].append(record.sentence)
    metrics: defaultdict[str, dict[str, Any]] = defaultdict(dict)
    outcomes = {}
    with atomic_directory(job.output("labelled")) as folder:
        for (corpus, split), gold in sets.items():
            labelled = list(labeller.label(map(marked_only, gold), find_predicates=False))
            suffix = "conllu" if gold[0].layout is Layout.UP else "conll09"
            write_text(
                folder / f"{corpus}-{split}.{suffix}", "".join(map(format_sentence, labelled))
            )
            metrics[corpus][split] = _summary(labelled, gold, settings)
            pairs = score_sentences(labelled, gold).pairs
            outcomes[f"{corpus}/{split}"] = [pair.f1_fraction for pair in pairs]
            if labeller.finds_predicates:
                annotated = [sentence for sentence in gold if sentence.is_annotated]
                found = list(labeller.label(map(words_only, annotated), find_predicates=True))
                metrics[corpus][split]["from_words"] = _summary(found, annotated, settings)
    write_outcomes(outcomes, job.output("outcomes"))
    job.write_metrics(metrics)


def _summary(
    found: list[Sentence], gold: list[Sentence], settings: ScoreSettings
) -> dict[str, Any]:
    """Without a tree, a corpus has no phrases to compare with."""
    summary = score_sentences(found, gold).summary(settings)
    if all(sentence.has_tree for sentence in gold):
        summary |= score_spans(found, gold).summary(settings)
    return summary


def marked_only(sentence: Sentence) -> Sentence:
    """With its tree and the places of its predicates, but no answers."""
    marks = tuple(Proposition(item.position) for item in sentence.propositions)
    return replace(sentence, propositions=marks)


def words_only(sentence: Sentence) -> Sentence:
    """Without lemmas, tags, tree or predicates."""
    return Sentence(tuple(Word(word.form) for word in sentence.words))
