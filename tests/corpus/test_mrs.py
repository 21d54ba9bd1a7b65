import gzip
import shutil

import pytest

from damr.corpus.catalogue import Catalogue, load_catalogue
from damr.corpus.mrs import ingest_mrs, read_span_records
from damr.corpus.profiles import catalogue_profiles, read_items
from damr.corpus.settings import TrainedCorpora
from damr.errors import InputError
from damr.formats.mrs.types import Arc, Node


@pytest.fixture
def profile(tmp_path, sample_corpus):
    return shutil.copytree(sample_corpus / "mrs-test", tmp_path / "bank" / "wsj00")


@pytest.fixture
def ingest(profile, sample_corpus, tmp_path):
    def run():
        own = {"train": str(profile.parent), "dev": str(sample_corpus / "mrs-dev")}
        corpora = TrainedCorpora.model_validate({"own": own})
        return ingest_mrs(corpora, Catalogue(), tmp_path / "table")["own"]

    return run


def edit(path, old, new):
    path.write_text(path.read_text().replace(old, new, 1))


def test_a_folder_of_packed_profiles_gives_both_formalisms(ingest, profile, tmp_path):
    (profile / "item.gz").write_bytes(gzip.compress((profile / "item").read_bytes()))
    (profile / "item").write_text("")
    assert ingest()["graphs"] == {"train": 8, "dev": 8, "test": 0}
    for formalism, roles in {"eds": ("BV", "ARG1"), "dmrs": ("RSTR/H", "ARG1/NEQ")}.items():
        record = list(read_span_records(tmp_path / "table", formalism, "train"))[6]
        assert (record.id, record.sentence) == ("wsj00.7", "Cats sleep.")
        nodes = [
            Node("udef_q", 0, 4),
            Node("_cat_n_1", 0, 4, sort="x"),
            Node("_sleep_v_1", 5, 10, sort="e"),
        ]
        assert record.graph[:3] == (nodes, [Arc(0, roles[0], 1), Arc(2, roles[1], 1)], 2)


def test_what_is_left_out_is_counted_and_named(ingest, profile):
    edit(profile / "result", "RELS: <", "RELS:")
    edit(profile / "result", "\n3@0", "\n2@1")
    edit(profile / "item", "Cats sleep.", "two foxes slept")
    summary = ingest()
    assert [line.partition(":")[0] for line in summary["unconverted"]] == ["wsj00.1", "wsj00.2"]
    assert (summary["without_analysis"], summary["dropped_leaks"]) == (1, 1)
    assert summary["graphs"]["train"] == 4


@pytest.mark.parametrize(
    ("table", "old", "new", "cause"),
    [("item", "\n2@", "\n2@@", "item:2: 3 fields"), ("relations", "i-input", "text", "i-input")],
)
def test_a_damaged_table_is_named(ingest, profile, table, old, new, cause):
    edit(profile / table, old, new)
    with pytest.raises(InputError, match=cause):
        ingest()


def test_the_public_dev_profiles_have_their_published_counts(mirror, sample_corpus, monkeypatch):
    monkeypatch.setenv("DAMR_DATA_MIRROR", str(mirror))
    redwoods = load_catalogue(sample_corpus.parent / "sources.yaml").mrs["redwoods"]
    items = [item for one in catalogue_profiles(redwoods, "dev") for item in read_items(one)]
    assert (len(items), sum(len(item.analyses) for item in items)) == (2267, 2062)
