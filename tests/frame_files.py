"""An invented frame file of PropBank."""

import io
import tarfile


def example(text, predicate, *arguments):
    """An argument is its role, its first word's position, and its words."""
    listed = "".join(
        f'<arg type="{role}" start="{start}">{words}</arg>' for role, start, words in arguments
    )
    labels = f'<propbank><rel relloc="{predicate}"/>{listed}</propbank>'
    return f"<example><text>{text}</text>{labels}</example>"


def roleset(name, aliases, *examples):
    listed = "".join(f'<alias pos="{kind}">{alias}</alias>' for alias, kind in aliases.items())
    roles = '<roles><role f="pag" n="0"/><role f="PPT" n="1"/></roles>'
    return f'<roleset id="{name}"><aliases>{listed}</aliases>{roles}{"".join(examples)}</roleset>'


def write_frames(path, *rolesets):
    content = f"<frameset>{''.join(rolesets)}</frameset>".encode()
    with tarfile.open(path, "w:gz") as archive:
        member = tarfile.TarInfo("top/frames/glim.xml")
        member.size = len(content)
        archive.addfile(member, io.BytesIO(content))
    return path
