"""The AMR parser: from corpus to Smatch."""

# The networks that read SG's output, with their priority: the slowest start first.
AFTER_SG = {"args": 2, "nargs": 2, "attr": 1, "cat": 1}
NETWORKS = ["sg", *AFTER_SG]

EVALUATES = bool(USER_FILES.damr or PARAMS.sections["evaluate"].model)
BASE = [f"{DATA}/base"] if USER_FILES.model else []

AMR_TRAININGS = [] if EVALUATES else [f"train_{network}" for network in NETWORKS]
AMR_METRICS = ["ingest_amr", *AMR_TRAININGS, "score_amr"]
if not EVALUATES:
    AMR_METRICS += ["ingest_word_lists", "align", "ceiling", "dump_amr"]


rule amr:
    input:
        [metrics(job) for job in AMR_METRICS],
        [] if USER_FILES.damr else [f"{DATA}/models/amr", f"{DATA}/models/amr-thesis"],


rule import_model:
    input:
        code=code("import_model"),
        model=USER_FILES.model,
    output:
        base=directory(f"{DATA}/base"),
    shell:
        STAGE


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
        purpose="evaluation" if EVALUATES else "training",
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
        base=BASE,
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
        base=BASE,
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
        base=BASE,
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
    "base": BASE,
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


TRAINED = FEATURES | {network: f"{DATA}/networks/{network}" for network in NETWORKS}


rule gather_parser:
    input:
        **({"base": BASE} if EVALUATES else TRAINED),
        code=code("gather_parser"),
        name_table=USER_FILES.name_table,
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


rule import_damr:
    input:
        code=code("import_damr"),
        source=USER_FILES.damr,
        corpus=rules.ingest_amr.output.corpus,
    output:
        damr=directory(f"{DATA}/damr/imported"),
    shell:
        STAGE


rule construct:
    input:
        code=code("construct"),
        damr=(rules.import_damr if USER_FILES.damr else rules.dump_amr).output.damr,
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
