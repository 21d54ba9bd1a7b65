"""What a whole run leaves for the reader."""


rule page:
    input:
        **RESULTS,
        code=code("page"),
        corpus=rules.ingest_amr.output.corpus,
        parsed=rules.construct.output.parsed,
        damr=rules.construct.input.damr,
        confusions=[rules.diagnose.output.confusions] if THESIS else [],
        vectors=[rules.vectors.output.vectors] if THESIS else [],
    output:
        page=f"{REPORTS}/index.html",
    params:
        sections=["neighbours", "score"],
    shell:
        STAGE
