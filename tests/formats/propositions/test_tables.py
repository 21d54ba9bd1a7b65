import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from damr.errors import InputError
from damr.formats.propositions.inputs import DocumentsOrTables, as_table
from damr.formats.propositions.reader import read_sentences
from damr.formats.propositions.types import Layout, Proposition
from damr.formats.propositions.writer import format_sentence
from damr.text.excerpts import Excerpt
from role_tables import LAYOUTS, OTTERS, parse, propositions, table, trees

SWIM = Proposition(3, "swim.01", ((0, "ARG0"), (1, "ARGM-MOD"), (2, "ARGM-NEG")))


@given(trees(), LAYOUTS, st.data())
def test_new_labels_are_written_and_read_back_in_either_layout(words, layout, data):
    old, new = data.draw(propositions(words)), data.draw(propositions(words))
    (read,) = parse(table(words, old, layout))
    assert (read.words, read.propositions, read.layout) == (words, old, layout)
    (again,) = parse(format_sentence(replace(read, propositions=new)))
    assert (again.words, again.propositions, again.layout) == (words, new, layout)


def test_comments_multiword_tokens_and_empty_nodes_pass_through():
    (sentence,) = parse(OTTERS)
    assert sentence.propositions == (SWIM,)
    assert format_sentence(sentence) == OTTERS


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + OTTERS.replace("\n", "\r\n"),
        "\n \n" + OTTERS.rstrip(),
        "My corpus\n\n" + OTTERS + "\t\t\n\n# the end\n",
        "ID\tFORM\tLEMMA\n" + OTTERS,
        OTTERS.replace("\n", "\t\t\n"),
        OTTERS.replace("\n3\t", "\n\t\t\n3\t").replace("\n2-3", "\n\n2-3"),
        OTTERS.replace("'", "\u2019"),
        OTTERS.replace("\tV\n", "\t_\n"),
        OTTERS.replace("\tV\n", "\tc-v\n"),
    ],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(tmp_path, saved):
    (tmp_path / "a").write_bytes(saved.encode())
    (sentence,) = read_sentences(tmp_path / "a")
    assert (sentence.words, sentence.propositions) == (parse(OTTERS)[0].words, (SWIM,))


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("\tMD\t_", "\tMD", 4, "11 columns"),
        ("\tMD\t_", "\tMD\t", 4, "column 6 is empty"),
        ("4\taux", "5\taux", 4, "out of range"),
        ("4\taux", "-1\taux", 4, "out of range"),
        ("0\troot", "1\troot", 2, "cycle"),
        ("4\taux", "2\taux", 4, "cycle"),
        ("swim.01", "_", 2, "0 predicate(s), but 1 role"),
        ("_\tARG0", "otter.01\tARG0", 2, "2 predicate(s), but 1 role"),
        ("3\tn't", "4\tn't", 5, "expected word 3"),
        ("3\tn't", "stray\n3\tn't", 5, "expected a comment"),
        ("\n1\t", "\n1.0\t", 2, "is written 1.0"),
        ("\n1\t", '\n"1"\t', 2, "without quotes"),
        ("\t", " ", 2, "tabs"),
        ("\t", ",", 2, "tabs"),
        ("\t", ";", 2, "tabs"),
        ("_\tARG0", "N\tARG0", 2, "column 11 must hold a roleset"),
        ("\t_\t_\t", "\t_\t", 2, "column 11 must hold a roleset"),
    ],
)
def test_a_bad_row_is_named(old, new, line, cause):
    with pytest.raises(InputError) as error:
        parse(OTTERS.replace(old, new))
    assert cause in error.value.message
    assert (error.value.path, error.value.line) == ("in.conllu", line)


def test_conll09_gives_the_predicted_columns_and_may_mark_by_fillpred_alone():
    rows = "1 It it it PRP X _ _ 2 0 SBJ DEP _", "2 ran run ran VBD Y _ _ 0 1 ROOT OBJ Y"
    (sentence,) = parse("\n".join(rows).replace(" ", "\t"), labelled=False)
    assert sentence.layout is Layout.CONLL09
    assert sentence.words[1] == ("ran", "ran", "Y", 1, "OBJ")
    assert sentence.propositions == (Proposition(1),)


@given(trees(), st.data())
def test_the_flagged_layout_is_known_by_its_first_predicate(words, data):
    labels = data.draw(propositions(words).filter(bool))
    first, second = parse("".join(table(words, one, Layout.UP_FLAGGED) for one in ((), labels)))
    assert (first.layout, second.words, second.propositions) == (Layout.UP_FLAGGED, words, labels)
    written = format_sentence(replace(first, propositions=labels))
    assert written == table(words, labels, Layout.UP_FLAGGED)


def test_declared_columns_are_followed(cases):
    text = (cases / "faults" / "up2.conllup").read_text()
    (sentence,) = parse(text)
    assert sentence.propositions == (Proposition(2, "sell.01", ((1, "A0"), (3, "A1"))),)
    assert format_sentence(sentence) == text
    relabelled = replace(sentence, propositions=(Proposition(2, "sell.02", ((1, "A2"),)),))
    labels = "sell.01\tA0:2|A1:4\tA0:1-2|A1:4-4", "sell.02\tA2:2\tA2:1-2"
    assert format_sentence(relabelled) == text.replace(*labels)
    for old, new in (("A1:4\t", "A1:6\t"), ("sell.01", "_"), ("\tA0:1-2|A1:4-4", "")):
        with pytest.raises(InputError, match=r"conllu:5: "):
            parse(text.replace(old, new))


def test_declared_columns_gain_those_of_the_labels():
    text = "# global.columns = ID FORM MY:NOTE\n1\tOwls\tx\n2\thunt\ty\n\n1\tHi\tz\n"
    first, second = parse(text, labelled=False)
    labels = (Proposition(1, "hunt.01", ((0, "A0"),)),)
    written = format_sentence(replace(first, propositions=labels)) + format_sentence(second)
    assert [item.propositions for item in parse(written)] == [labels, ()]
    assert "2\thunt\ty\thunt.01\tA0:1\n" in written


def unlabelled(file, lines, **options):
    file.write_text("\n".join(lines))
    return [found[0] for found in map(as_table, DocumentsOrTables([file], **options)) if found]


def test_plain_text_becomes_conllu_and_a_table_does_not(tmp_path):
    sentences = unlabelled(tmp_path / "a", ["# 1 otter", "", "It's\tfine."])
    written = parse("".join(map(format_sentence, sentences)))
    assert [item.text for item in written] == ["# 1 otter", "It 's fine ."]
    assert unlabelled(tmp_path / "a.tsv", ["A title", *OTTERS.splitlines()])[-1].has_tree


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Im sure they DIDNT, and wont", "I m sure they DID NT , and wo nt"),
        ("Youre gonna say I can't", "You re gon na say I ca n't"),
        ("We want an IM on the decant", "We want an IM on the decant"),
    ],
)
def test_contractions_are_cut_as_in_treebanks_even_without_an_apostrophe(text, words):
    sentence, tokens = as_table(Excerpt("1", "1", 0, text))
    assert sentence.text == words == " ".join(text[one.start : one.end] for one in tokens)


def test_text_on_a_pipe_does_not_wait_to_be_told_from_a_table(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    sentences = iter(DocumentsOrTables([pipe]))
    with ThreadPoolExecutor(1) as pool, os.fdopen(os.open(pipe, os.O_RDWR), "w", 1) as writer:
        writer.write("Otters swim.\n")
        assert pool.submit(next, sentences).result(timeout=60).text == "Otters swim."


def test_running_text_goes_on_past_an_overlong_sentence(tmp_path, caplog):
    sentences = unlabelled(tmp_path / "a", ["a " * 513, "", "Fine."], split=True)
    assert [item.id for item in sentences] == ["3.1"] and "passed over 1.1" in caplog.text


@pytest.mark.parametrize(
    ("lines", "place"),
    [
        (["Text."] * 20 + OTTERS.splitlines(), "a:22"),
        (["Fine.", "a " * 513], "a:2"),
        (["Fine.", "dont " * 257], "a:2"),
        (OTTERS.replace("\t", ",").splitlines(), "a:2"),
        ([line.partition("\t")[2] for line in OTTERS.splitlines()], "a:2"),
    ],
)
def test_what_is_no_sentence_is_refused_in_plain_text(tmp_path, lines, place):
    with pytest.raises(InputError, match=f"/{place}: "):
        unlabelled(tmp_path / "a", lines)


def test_the_public_test_set_has_its_published_counts(mirror):
    sentences = list(read_sentences(mirror / "srl/en_ewt-up-test.conllu"))
    assert len(sentences) == 2077
    assert sum(len(item.words) for item in sentences) == 25_096
    assert sum(len(item.propositions) for item in sentences) == 4799
