from collections import Counter

import pytest
from delphin.codecs import dmrspenman, eds, edspenman, simpledmrs
from hypothesis import given
from hypothesis import strategies as st

from damr.errors import InputError
from damr.formats.mrs.formats import as_penman, format_native, parse_span_graphs
from damr.formats.mrs.types import Arc, Node, SpanGraph
from damr.formats.penman.writer import format_entry
from damr.text.files import read_lines
from span_graphs import FORMALISMS, content, span_graphs

YETI = SpanGraph(
    [Node("_a_q", 0, 1), Node("_yeti/nn_u_unknown", 2, 6, None, "x", (("NUM", "sg"),))],
    [Arc(0, "BV", 1)],
    1,
)
EDS = "{x3:\n _1:_a_q<0:1>[BV x3]\n x3:_yeti/NN_u_unknown<2:6>{x NUM sg}[]\n}\n"
DMRS = (
    "dmrs {\n [top=2]\n 1 [_a_q<0:1>];\n 2 [_yeti/nn_u_unknown<2:6> x NUM=sg];\n"
    " 1:RSTR/H -> 2;\n}\n"
)
PENMAN = (
    '(x3 / _yeti/nn_u_unknown :lnk "<2:6>" :type x :num sg\n :BV-of (_1 / _a_q :lnk "<0:1>"))\n'
)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    def run(text):
        path = tmp_path_factory.getbasetemp() / "graphs"
        path.write_bytes(text.encode())
        return parse_span_graphs(list(read_lines(path)), path).graphs

    return run


@given(FORMALISMS, st.data())
def test_we_and_pydelphin_read_back_what_is_written(read, formalism, data):
    graph = data.draw(span_graphs(formalism))
    codecs = (eds, edspenman) if formalism == "eds" else (simpledmrs, dmrspenman)
    texts = format_native(graph, formalism), format_entry(as_penman(graph, formalism), {"id": "1"})
    for codec, text in zip(codecs, texts, strict=True):
        assert list(map(content, read(2 * text))) == 2 * [content(graph)]
        (theirs,) = codec.loads(text)
        assert Counter(node.type for node in theirs.nodes) == Counter(n.sort for n in graph.nodes)
        assert len(theirs.edges if formalism == "eds" else theirs.links) == len(graph.arcs)


@pytest.mark.parametrize("text", [EDS, DMRS, PENMAN])
def test_pydelphins_own_output_reads_as_people_save_it(read, text):
    saved = f"\ufeffMy parses\n\n# first one\n{text}\n#2\n{text}\n\n".replace("\n", "\r\n")
    wanted = YETI._replace(arcs=[Arc(0, "RSTR/H", 1)]) if text is DMRS else YETI
    assert list(map(content, read(saved))) == 2 * [content(wanted)]


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        (f"#1\n{EDS}\n#2 {EDS}\n# remark\n{EDS}# ::id 4\n#x y\n{EDS}", ["1", "2", "", "4"]),
        (f"#1\n{DMRS}{DMRS.replace('dmrs', 'dmrs 2')}{DMRS}", ["1", "2", ""]),
        ("#1 {x: x:_a_q<0:1>[]} {x: x:_a_q<0:1>[]}", ["1", ""]),
        (format_native(YETI, "eds", "my notes.txt:3"), ["my notes.txt:3"]),
    ],
)
def test_native_ids_are_read(tmp_path, text, ids):
    (tmp_path / "a").write_text(text)
    assert parse_span_graphs(list(read_lines(tmp_path / "a")), None).ids == ids


@pytest.mark.parametrize("text", [EDS, DMRS, PENMAN])
def test_a_file_that_is_cut_off_anywhere_is_refused(read, text):
    for end in range(1, len(text) - 1):
        with pytest.raises(InputError, match=r"graphs:\d+: "):
            read(text + text[:end])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no graph"),
        ("(a / b)", "no :lnk"),
        ('(a / b :lnk "3")', "not like"),
        (EDS + EDS.replace("[BV", "BV"), ":6: "),
    ],
)
def test_faults_are_named(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)
