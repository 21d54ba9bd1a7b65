from pathlib import Path

import pytest

from damr.corpus.word_lists import read_word_lists
from damr.errors import InputError

LISTS = {
    "frames": "paddle-101  ARG0: x\npaddle-02  ARG0: y\n\npaddle-off-03\n",
    "verbs": '# title\n::DERIV-VERB "dam" ::DERIV-NOUN "dam-up" ::DERIV-NOUN-ACTOR "dammer"\n',
    "verbalizations": "VERBALIZE damless TO have-03 :polarity - :ARG1 dam # a note\n"
    "VERBALIZE damless TO free-04\n"
    "MAYBE-VERBALIZE paddler TO person :ARG0-of paddle-02\n"
    "DO-NOT-VERBALIZE dammer TO person :ARG0-of dam-01\n",
    "organisation_roles": "USE-HAVE-ORG-ROLE-91-ARG2 Reeve\nMAYBE-USE-HAVE-ORG-ROLE-91-ARG2 hand\n",
    "relation_roles": "USE-HAVE-REL-ROLE-91-ARG2 den-mate :standard friend # a note\n",
    "countries": "name.common,name.official,altSpellings,demonyms.eng.m,independent,area\n"
    "Far Isle,Far Isle,IS,Pondish,0,900\n"
    'Pondia,Realm of Pondia,"IN,Pondia, Realm of,Pöndä,ROP","Pondish, Ponder",1,5\n',
}


def read(write, **changed):
    texts = LISTS | changed
    return read_word_lists({name: Path(write(name, text)) for name, text in texts.items()})


def test_only_sure_entries_are_kept(write):
    lists = read(write)
    assert lists.frames == {"paddle": ["paddle-02", "paddle-101"], "paddle off": ["paddle-off-03"]}
    assert lists.verbs == {"dam up": "dam"}
    assert lists.verbalizations == {"damless": "(v1 / have-03 :polarity - :ARG1 (v2 / dam))"}
    assert (lists.organisation_roles, lists.relation_roles) == (["reeve"], ["den mate"])
    pondia = ["pondia", "realm of pondia", "pondish", "ponder", "rop"]
    assert lists.countries == dict.fromkeys(pondia, "Pondia") | {"far isle": "Far Isle"}


@pytest.mark.parametrize("name", LISTS)
def test_another_kind_of_file_is_refused(write, name):
    with pytest.raises(InputError, match=f"^{name}:1: "):
        read(write, **{name: "<html>"})
