import json

import pytest

from damr.corpus.catalogue import Catalogue
from damr.corpus.settings import UnlabelledText
from damr.corpus.unlabelled import gather_unlabelled
from damr.errors import InputError


def write_pair(path, premise, hypothesis):
    row = {"sentence1": premise, "sentence2": hypothesis, "gold_label": "neutral"}
    path.write_text(json.dumps(row))
    return str(path)


def test_no_held_out_or_repeated_sentence_is_chosen(tmp_path):
    pairs = {
        "train": write_pair(tmp_path / "train.jsonl", "Otters swim.", "Owls hunt."),
        "dev": write_pair(tmp_path / "dev.jsonl", "Owls hunt.", "Mice hide."),
    }
    text = tmp_path / "text.txt"
    text.write_text("Bees hum.\n\notters swim\nCats nap\n", encoding="utf-8-sig", newline="\r\n")
    settings = UnlabelledText(nli_corpora={"own": pairs}, files=str(text))
    assert gather_unlabelled(settings, Catalogue(), ["Cats nap!"]) == ["Otters swim.", "Bees hum."]


def test_a_line_past_the_limit_is_named(tmp_path):
    (tmp_path / "text.txt").write_text("Bees hum.\n" + "word " * 600)
    with pytest.raises(InputError, match=r"text\.txt:2: the sentence has 600 tokens"):
        gather_unlabelled(UnlabelledText(files=str(tmp_path / "text.txt")), Catalogue(), [])
