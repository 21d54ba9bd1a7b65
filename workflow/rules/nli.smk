"""Natural language inference from the parser's DAMR, beside a baseline that reads only words."""

NLI_CORPORA = list(USER_FILES.nli)
NLI_TRAININGS = expand("train_{model}-{corpus}", model=["bridge", "cbow"], corpus=NLI_CORPORA)
NLI_METRICS = NLI_TRAININGS + expand("{step}_nli-{c}", step=["ingest", "score"], c=NLI_CORPORA)


def bridge_parser(wildcards):
    return f"{DATA}/parsers/{PLANNER.setting('bridge_parser') or THESIS or 'amr'}"


rule nli:
    input:
        [metrics(job) for job in NLI_METRICS],
        # A bridge over converted graphs has no parser to be packed with.
        [f"{DATA}/models/nli"] if NLI_CORPORA and not PARAMS.sections["bridge_graphs"] else [],


rule ingest_nli:
    input:
        code=code("ingest_nli"),
        catalogue=CATALOGUE,
        files=lambda wildcards: USER_FILES.nli[wildcards.corpus],
    output:
        pairs=f"{DATA}/corpus/nli-{{corpus}}.parquet",
        sentences=f"{DATA}/corpus/nli-{{corpus}}.txt",
        metrics=metrics("ingest_nli-{corpus}"),
    params:
        sections=["nli_corpora"],
    shell:
        STAGE


rule dump_nli:
    input:
        code=code("dump_nli"),
        parser=bridge_parser,
        pairs=rules.ingest_nli.output.pairs,
    output:
        damr=f"{DATA}/damr/nli-{{corpus}}.parquet",
    params:
        sections=["device"],
    resources:
        gpu=GPU,
    priority: 1
    shell:
        STAGE


def graphs_to_convert(wildcards):
    source = PLANNER.setting("bridge_graphs")
    if isinstance(source, str):
        return {"graphs": os.path.relpath(source)}
    return {"damr": f"{DATA}/damr/nli-{wildcards.corpus}.parquet"}


rule convert_graphs:
    input:
        unpack(graphs_to_convert),
        code=code("convert_graphs"),
        pairs=rules.ingest_nli.output.pairs,
        word_lists=rules.ingest_word_lists.output.word_lists,
    output:
        damr=f"{DATA}/damr/converted-{{corpus}}.parquet",
    shell:
        STAGE


def damrs_to_bridge(wildcards):
    origin = "converted" if PLANNER.setting("bridge_graphs") else "nli"
    return f"{DATA}/damr/{origin}-{wildcards.corpus}.parquet"


rule compress_nli:
    input:
        code=code("compress_nli"),
        pairs=rules.ingest_nli.output.pairs,
        damr=damrs_to_bridge,
    output:
        examples=f"{DATA}/examples/{{corpus}}.parquet",
    priority: 1
    shell:
        STAGE


rule train_bridge:
    input:
        code=code("train_bridge"),
        examples=rules.compress_nli.output.examples,
        vectors=rules.vectors.output.vectors,
    output:
        network=directory(f"{DATA}/networks/bridge-{{corpus}}"),
        metrics=metrics("train_bridge-{corpus}"),
        curves=curves("train_bridge-{corpus}"),
    params:
        sections=["bridge", "seed", "device"],
    resources:
        gpu=GPU,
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
    resources:
        gpu=GPU,
    shell:
        STAGE


rule classify_bridge:
    input:
        code=code("classify_nli"),
        network=rules.train_bridge.output.network,
        examples=rules.compress_nli.output.examples,
        vectors=rules.vectors.output.vectors,
    output:
        outcomes=outcomes("bridge-{corpus}"),
    params:
        sections=["device"],
    resources:
        gpu=GPU,
    shell:
        STAGE


use rule classify_bridge as classify_cbow with:
    input:
        code=code("classify_nli"),
        network=rules.train_cbow.output.network,
        pairs=rules.ingest_nli.output.pairs,
        vectors=rules.vectors.output.vectors,
    output:
        outcomes=outcomes("cbow-{corpus}"),


rule score_nli:
    input:
        code=code("score_nli"),
        bridge=rules.classify_bridge.output.outcomes,
        cbow=rules.classify_cbow.output.outcomes,
    output:
        metrics=metrics("score_nli-{corpus}"),
    params:
        sections=["score"],
    shell:
        STAGE


rule pack_nli:
    input:
        code=code("pack_nli"),
        bridge=expand(rules.train_bridge.output.network, corpus=NLI_CORPORA[:1]),
        parser=bridge_parser,
        vectors=rules.vectors.output.vectors,
    output:
        model=directory(f"{DATA}/models/nli"),
    shell:
        STAGE
