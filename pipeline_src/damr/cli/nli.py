"""`damr nli` and `damr embed`."""

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import tee
from pathlib import Path
from typing import Annotated

import typer

from damr.cli.output import OutputOption, refuse_overwriting, write_output
from damr.cli.streams import DeviceOption, FileArgument, ModelOption
from damr.errors import InputError
from damr.text.bursts import until_failure


def nli(
    model: ModelOption,
    file: FileArgument = None,
    output: OutputOption = None,
    probabilities: Annotated[
        bool, typer.Option("--probabilities", help="Also add each label's probability.")
    ] = False,
    device: DeviceOption = "auto",
) -> None:
    """Add a label to JSON Lines of sentence1 and sentence2.

    A table with a header works too. Each row keeps its fields and gains label,
    and perhaps probabilities. A field of either name moves to input_label or
    input_probabilities. An empty or overlong sentence is an error.
    """
    from damr.api import load_nli_model
    from damr.corpus.nli_reader import read_open_pairs

    source = None if file == Path("-") else file
    refuse_overwriting([source, model], [output])
    classifier = load_nli_model(model, device=device)
    failures: list[InputError] = []
    rows, pairs = tee(until_failure(read_open_pairs(source), failures))

    def labelled() -> Iterator[Mapping[str, object]]:
        answers = classifier.classify(pair[1:] for pair in pairs)
        for (row, _, _), chances in zip(rows, answers, strict=True):
            added: dict[str, object] = {"label": next(iter(chances))}
            if probabilities:
                added["probabilities"] = {key: round(chances[key], 4) for key in sorted(chances)}
            kept = {_free_key(key, row) if key in added else key: row[key] for key in row}
            yield kept | added

    write_output(_json_lines(labelled(), failures, " pairs"), output)


def embed(
    model: ModelOption,
    file: FileArgument = None,
    output: OutputOption = None,
    device: DeviceOption = "auto",
) -> None:
    """Write an NLI model's vector for each line of text, as JSON Lines.

    The keys are id (the line number), sentence and vector.
    """
    from damr.api import load_nli_model
    from damr.corpus.unlabelled import read_sentences

    source = None if file == Path("-") else file
    refuse_overwriting([source, model], [output])
    encoder = load_nli_model(model, device=device)
    failures: list[InputError] = []
    lines, sentences = tee(until_failure(read_sentences(source), failures))
    rows = (
        {"id": str(number), "sentence": text, "vector": vector.astype(float).round(5).tolist()}
        for (number, text), vector in zip(
            lines, encoder.embed(text for _, text in sentences), strict=True
        )
    )
    write_output(_json_lines(rows, failures, " sentences"), output)


def _free_key(key: str, row: Mapping[str, object]) -> str:
    """Where the input's own value goes, so that it is not lost."""
    while key in row:
        key = f"input_{key}"
    return key


def _json_lines(
    rows: Iterable[Mapping[str, object]], failures: list[InputError], unit: str
) -> Iterator[str]:
    from tqdm import tqdm

    for row in tqdm(rows, unit=unit, leave=False, disable=None):
        # Half of a surrogate pair, in a field that is only passed on, stays a JSON escape.
        yield json.dumps(row, ensure_ascii=False).encode(errors="backslashreplace").decode() + "\n"
    if failures:
        raise failures[0]
