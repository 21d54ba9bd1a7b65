"""What a whole run leaves for the reader."""

PARSES = {
    "corpus": rules.ingest_amr.output.corpus,
    "parsed": rules.construct.output.parsed,
    "damr": rules.construct.input.damr,
}


rule page:
    input:
        **RESULTS,
        **PARSES if HAS_AMR else {},
        code=code("page"),
        confusions=[rules.diagnose.output.confusions] if THESIS else [],
        vectors=[rules.vectors.output.vectors] if THESIS else [],
    output:
        page=f"{REPORTS}/index.html",
    params:
        sections=["neighbours", "score"],
    shell:
        STAGE
