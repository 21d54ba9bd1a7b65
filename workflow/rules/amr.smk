"""The AMR parser: from corpus to Smatch."""

# The networks that read SG's output, with their priority: the slowest start first.
AFTER_SG = {"args": 2, "nargs": 2, "attr": 1, "cat": 1}
AMR_TRAININGS = [f"train_{network}" for network in ("sg", *AFTER_SG)]
AMR_METRICS = ["ingest_amr", "ingest_word_lists", "align", "ceiling", *AMR_TRAININGS]
AMR_METRICS += ["dump_amr", "score_amr"]


rule amr:
    input:
        [metrics(job) for job in AMR_METRICS],
        expand(f"{DATA}/models/{{model}}", model=["amr", "amr-thesis"]),


rule ingest_amr:
    input:
        code=code("ingest_amr"),
        catalogue=CATALOGUE,
        files=USER_FILES.amr,
    output:
        corpus=f"{DATA}/corpus/amr.parquet",
        metrics=metrics("ingest_amr"),
    params:
        sections=["amr_corpora"],
    shell:
        STAGE


rule ingest_word_lists:
    input:
        code=code("ingest_word_lists"),
        catalogue=CATALOGUE,
    output:
        word_lists=f"{DATA}/corpus/word-lists.json",
        metrics=metrics("ingest_word_lists"),
    params:
        sections=["word_lists"],
    shell:
        STAGE


rule align:
    input:
        code=code("align"),
        corpus=rules.ingest_amr.output.corpus,
        word_lists=rules.ingest_word_lists.output.word_lists,
    output:
        aligned=f"{DATA}/aligned.parquet",
        metrics=metrics("align"),
    params:
        sections=["align"],
    shell:
        STAGE


rule identify_spans:
    input:
        code=code("identify_spans"),
        aligned=rules.align.output.aligned,
        word_lists=rules.ingest_word_lists.output.word_lists,
    output:
        spans=directory(f"{DATA}/spans"),
    shell:
        STAGE


rule ceiling:
    input:
        code=code("ceiling"),
        spans=rules.identify_spans.output.spans,
        corpus=rules.ingest_amr.output.corpus,
    output:
        metrics=metrics("ceiling"),
    shell:
        STAGE


rule vectors:
    input:
        code=code("vectors"),
        glove=USER_FILES.glove,
    output:
        vectors=directory(f"{DATA}/vectors"),
    params:
        sections=["vectors", "seed"],
    shell:
        STAGE


rule names:
    input:
        code=code("names"),
        spans=rules.identify_spans.output.spans,
    output:
        names=directory(f"{DATA}/names"),
    params:
        sections=["names", "device"],
    shell:
        STAGE


FEATURES = {
    "spans": rules.identify_spans.output.spans,
    "names": rules.names.output.names,
    "vectors": rules.vectors.output.vectors,
}


rule train_sg:
    input:
        **FEATURES,
        code=code("train_network"),
    output:
        network=directory(f"{DATA}/networks/sg"),
        metrics=metrics("train_sg"),
        curves=curves("train_sg"),
    params:
        sections=["sg", "seed", "device"],
        network="sg",
    threads: 2
    shell:
        STAGE


for network, urgency in AFTER_SG.items():

    rule:
        name:
            f"train_{network}"
        input:
            **FEATURES,
            code=code("train_network"),
            sg=rules.train_sg.output.network,
        output:
            network=directory(f"{DATA}/networks/{network}"),
            metrics=metrics(f"train_{network}"),
            curves=curves(f"train_{network}"),
        params:
            sections=[network, "seed", "device"],
            network=network,
        priority: urgency
        shell:
            STAGE


rule gather_parser:
    input:
        **FEATURES,
        **{network: f"{DATA}/networks/{network}" for network in ("sg", *AFTER_SG)},
        code=code("gather_parser"),
    output:
        parser=directory(f"{DATA}/parser"),
    shell:
        STAGE


rule dump_amr:
    input:
        code=code("dump_amr"),
        parser=rules.gather_parser.output.parser,
        corpus=rules.ingest_amr.output.corpus,
    output:
        damr=directory(f"{DATA}/damr/amr"),
        metrics=metrics("dump_amr"),
    params:
        sections=["device"],
    shell:
        STAGE


rule construct:
    input:
        code=code("construct"),
        damr=rules.dump_amr.output.damr,
    output:
        parsed=directory(f"{DATA}/parsed"),
    params:
        sections=["construct"],
    shell:
        STAGE


rule score_amr:
    input:
        code=code("score_amr"),
        parsed=rules.construct.output.parsed,
        corpus=rules.ingest_amr.output.corpus,
    output:
        metrics=metrics("score_amr"),
    params:
        sections=["score"],
    shell:
        STAGE


rule pack_amr:
    input:
        code=code("pack_amr"),
        parser=rules.gather_parser.output.parser,
    output:
        model=directory(f"{DATA}/models/{{model,amr|amr-thesis}}"),
    params:
        sections=["construct"],
    shell:
        STAGE
