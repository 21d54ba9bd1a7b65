"""Natural language inference from the parser's DAMR, beside a baseline that reads only words."""

BRIDGE_PARSER = f"{DATA}/parsers/{PARAMS.sections['bridge_parser'] or THESIS or 'amr'}"
NLI_CORPORA = list(USER_FILES.nli)
NLI_TRAININGS = expand("train_{model}-{corpus}", model=["bridge", "cbow"], corpus=NLI_CORPORA)
NLI_METRICS = NLI_TRAININGS + expand("{step}_nli-{c}", step=["ingest", "score"], c=NLI_CORPORA)


rule nli:
    input:
        [metrics(job) for job in NLI_METRICS],
        [f"{DATA}/models/nli"] if NLI_CORPORA else [],


rule ingest_nli:
    input:
        code=code("ingest_nli"),
        catalogue=CATALOGUE,
        files=lambda wildcards: USER_FILES.nli[wildcards.corpus],
    output:
        pairs=f"{DATA}/corpus/nli-{{corpus}}.parquet",
        metrics=metrics("ingest_nli-{corpus}"),
    params:
        sections=["nli_corpora"],
    shell:
        STAGE


rule dump_nli:
    input:
        code=code("dump_nli"),
        parser=BRIDGE_PARSER,
        pairs=rules.ingest_nli.output.pairs,
    output:
        damr=f"{DATA}/damr/nli-{{corpus}}.parquet",
    params:
        sections=["device"],
    priority: 1
    shell:
        STAGE


NLI_FEATURES = {
    "pairs": rules.ingest_nli.output.pairs,
    "damr": rules.dump_nli.output.damr,
    "vectors": rules.vectors.output.vectors,
}


rule train_bridge:
    input:
        **NLI_FEATURES,
        code=code("train_bridge"),
    output:
        network=directory(f"{DATA}/networks/bridge-{{corpus}}"),
        metrics=metrics("train_bridge-{corpus}"),
        curves=curves("train_bridge-{corpus}"),
    params:
        sections=["bridge", "seed", "device"],
    priority: 1
    shell:
        STAGE


rule train_cbow:
    input:
        code=code("train_cbow"),
        pairs=rules.ingest_nli.output.pairs,
        vectors=rules.vectors.output.vectors,
    output:
        network=directory(f"{DATA}/networks/cbow-{{corpus}}"),
        metrics=metrics("train_cbow-{corpus}"),
        curves=curves("train_cbow-{corpus}"),
    params:
        sections=["cbow", "seed", "device"],
    shell:
        STAGE


rule score_nli:
    input:
        **NLI_FEATURES,
        code=code("score_nli"),
        bridge=rules.train_bridge.output.network,
        cbow=rules.train_cbow.output.network,
    output:
        metrics=metrics("score_nli-{corpus}"),
    params:
        sections=["score", "device"],
    shell:
        STAGE


rule pack_nli:
    input:
        code=code("pack_nli"),
        bridge=expand(rules.train_bridge.output.network, corpus=NLI_CORPORA[:1]),
        parser=BRIDGE_PARSER,
        vectors=rules.vectors.output.vectors,
    output:
        model=directory(f"{DATA}/models/nli"),
    shell:
        STAGE
