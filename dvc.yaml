# Exported from the Snakemake rules by `damr sync`. Edit workflow/rules/, not this.
stages:
  check:
    desc: Validate params.yaml, check this file against the rules, fingerprint the code
    cmd: python -m damr.pipeline check sample
    deps:
    - Snakefile
    - workflow
    - data/sources.yaml
    - pipeline_src/damr
    params:
    - params.yaml: null
    outs:
    - data/sample/code:
        persist: true
  align:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample align --module align --threads
      1 --input corpus=data/sample/corpus/amr.parquet word_lists=data/sample/corpus/word-lists.json
      --output aligned=data/sample/aligned.parquet metrics=reports/sample/stages/align.json
      --defaults align
    deps:
    - data/sample/corpus/amr.parquet
    - data/sample/corpus/word-lists.json
    - data/sample/code/align.txt
    outs:
    - data/sample/aligned.parquet
    metrics:
    - reports/sample/stages/align.json
  calibrate:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample calibrate --module calibrate
      --threads 1 --input damr=data/sample/damr/amr corpus=data/sample/corpus/joint-gold.parquet
      --output metrics=reports/sample/stages/calibrate.json --sections construct score
    deps:
    - data/sample/damr/amr
    - data/sample/corpus/joint-gold.parquet
    - data/sample/code/calibrate.txt
    params:
    - construct
    - score
    metrics:
    - reports/sample/stages/calibrate.json
  ceiling:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample ceiling --module ceiling --threads
      1 --input spans=data/sample/spans corpus=data/sample/corpus/amr.parquet --output metrics=reports/sample/stages/ceiling.json
    deps:
    - data/sample/spans
    - data/sample/corpus/amr.parquet
    - data/sample/code/ceiling.txt
    metrics:
    - reports/sample/stages/ceiling.json
  ceiling_graph_mrs:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample ceiling_graph_mrs --module
      ceiling_graph_mrs --threads 1 --input corpus=data/sample/corpus/mrs.parquet --output metrics=reports/sample/stages/ceiling_graph_mrs.json
    deps:
    - data/sample/corpus/mrs.parquet
    - data/sample/code/ceiling_graph_mrs.txt
    metrics:
    - reports/sample/stages/ceiling_graph_mrs.json
  ceiling_mrs:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample ceiling_mrs --module ceiling_mrs
      --threads 1 --input corpus=data/sample/corpus/mrs.parquet --output metrics=reports/sample/stages/ceiling_mrs.json
    deps:
    - data/sample/corpus/mrs.parquet
    - data/sample/code/ceiling_mrs.txt
    metrics:
    - reports/sample/stages/ceiling_mrs.json
  classify_bridge-sample:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample classify_bridge-sample --module
      classify_nli --threads 1 --input network=data/sample/networks/bridge-sample examples=data/sample/examples/sample.parquet
      vectors=data/sample/vectors --output outcomes=data/sample/outcomes/bridge-sample.json
      --wildcard subject=sample --sections device
    deps:
    - data/sample/networks/bridge-sample
    - data/sample/examples/sample.parquet
    - data/sample/vectors
    - data/sample/code/classify_nli.txt
    params:
    - device
    outs:
    - data/sample/outcomes/bridge-sample.json
  classify_cbow-sample:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample classify_cbow-sample --module
      classify_nli --threads 1 --input network=data/sample/networks/cbow-sample pairs=data/sample/corpus/nli-sample.parquet
      vectors=data/sample/vectors --output outcomes=data/sample/outcomes/cbow-sample.json --wildcard
      subject=sample --sections device
    deps:
    - data/sample/networks/cbow-sample
    - data/sample/corpus/nli-sample.parquet
    - data/sample/vectors
    - data/sample/code/classify_nli.txt
    params:
    - device
    outs:
    - data/sample/outcomes/cbow-sample.json
  compress_nli-sample:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample compress_nli-sample --module
      compress_nli --threads 1 --input pairs=data/sample/corpus/nli-sample.parquet damr=data/sample/damr/nli-sample.parquet
      --output examples=data/sample/examples/sample.parquet --wildcard subject=sample
    deps:
    - data/sample/corpus/nli-sample.parquet
    - data/sample/damr/nli-sample.parquet
    - data/sample/code/compress_nli.txt
    outs:
    - data/sample/examples/sample.parquet
  construct:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample construct --module construct
      --threads 1 --input damr=data/sample/damr/amr --output parsed=data/sample/parsed --sections
      construct
    deps:
    - data/sample/damr/amr
    - data/sample/code/construct.txt
    params:
    - construct
    outs:
    - data/sample/parsed
  construct-9040163c:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample construct-9040163c --module
      construct --threads 1 --input damr=data/sample/damr/amr --output parsed=data/sample/trials/construct-9040163c/parsed
      --wildcard 'changes={"construct":{"decoder":"spanning"}}' --sections construct
    deps:
    - data/sample/damr/amr
    - data/sample/code/construct.txt
    params:
    - construct
    outs:
    - data/sample/trials/construct-9040163c/parsed
  construct_model-amr-thesis:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample construct_model-amr-thesis
      --module construct --threads 1 --input damr=data/sample/damr/amr-thesis --output parsed=data/sample/parsed-amr-thesis
      --wildcard subject=amr-thesis --sections construct
    deps:
    - data/sample/damr/amr-thesis
    - data/sample/code/construct.txt
    params:
    - construct
    outs:
    - data/sample/parsed-amr-thesis
  diagnose:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample diagnose --module diagnose
      --threads 1 --input parser=data/sample/parsers/amr-thesis spans=data/sample/spans aligned=data/sample/aligned.parquet
      parser_code=data/sample/code/thesis_parser-parser.txt --output confusions=data/sample/confusions.json
      metrics=reports/sample/stages/diagnose.json --sections construct device
    deps:
    - data/sample/parsers/amr-thesis
    - data/sample/spans
    - data/sample/aligned.parquet
    - data/sample/code/thesis_parser-parser.txt
    - data/sample/code/diagnose.txt
    params:
    - construct
    - device
    outs:
    - data/sample/confusions.json
    metrics:
    - reports/sample/stages/diagnose.json
  dump_amr:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample dump_amr --module dump_amr
      --threads 1 --input parser=data/sample/parsers/amr corpus=data/sample/corpus/joint-gold.parquet
      parser_code=data/sample/code/graph-parser.txt --output damr=data/sample/damr/amr metrics=reports/sample/stages/dump_amr.json
      --sections device
    deps:
    - data/sample/parsers/amr
    - data/sample/corpus/joint-gold.parquet
    - data/sample/code/graph-parser.txt
    - data/sample/code/dump_amr.txt
    params:
    - device
    outs:
    - data/sample/damr/amr
    metrics:
    - reports/sample/stages/dump_amr.json
  dump_matcher-sample:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample dump_matcher-sample --module
      dump_nli --threads 1 --input parser=data/sample/parsers/amr pairs=data/sample/corpus/nli-sample.parquet
      parser_code=data/sample/code/graph-parser.txt --output damr=data/sample/damr/matcher-sample.parquet
      --wildcard subject=sample --sections device
    deps:
    - data/sample/parsers/amr
    - data/sample/corpus/nli-sample.parquet
    - data/sample/code/graph-parser.txt
    - data/sample/code/dump_nli.txt
    params:
    - device
    outs:
    - data/sample/damr/matcher-sample.parquet
  dump_model-amr-thesis:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample dump_model-amr-thesis --module
      dump_amr --threads 1 --input parser=data/sample/parsers/amr-thesis corpus=data/sample/corpus/amr.parquet
      parser_code=data/sample/code/thesis_parser-parser.txt --output damr=data/sample/damr/amr-thesis
      metrics=reports/sample/stages/dump_model-amr-thesis.json --wildcard subject=amr-thesis
      --sections device
    deps:
    - data/sample/parsers/amr-thesis
    - data/sample/corpus/amr.parquet
    - data/sample/code/thesis_parser-parser.txt
    - data/sample/code/dump_amr.txt
    params:
    - device
    outs:
    - data/sample/damr/amr-thesis
    metrics:
    - reports/sample/stages/dump_model-amr-thesis.json
  dump_nli-sample:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample dump_nli-sample --module dump_nli
      --threads 1 --input parser=data/sample/parsers/amr-thesis pairs=data/sample/corpus/nli-sample.parquet
      parser_code=data/sample/code/thesis_parser-parser.txt --output damr=data/sample/damr/nli-sample.parquet
      --wildcard subject=sample --sections device
    deps:
    - data/sample/parsers/amr-thesis
    - data/sample/corpus/nli-sample.parquet
    - data/sample/code/thesis_parser-parser.txt
    - data/sample/code/dump_nli.txt
    params:
    - device
    outs:
    - data/sample/damr/nli-sample.parquet
  fetch_reader:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample fetch_reader --module fetch_reader
      --threads 1 --output reader=data/sample/reader --sections matcher_reader
    deps:
    - data/sample/code/fetch_reader.txt
    params:
    - presets.sample.matcher_reader
    outs:
    - data/sample/reader
  find_nodes-sample:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample find_nodes-sample --module
      find_nodes --threads 1 --input damr=data/sample/damr/matcher-sample.parquet --output graphs=data/sample/examples/graphs-sample.parquet
      --wildcard subject=sample
    deps:
    - data/sample/damr/matcher-sample.parquet
    - data/sample/code/find_nodes.txt
    outs:
    - data/sample/examples/graphs-sample.parquet
  find_slots:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample find_slots --module find_slots
      --threads 1 --input word_lists=data/sample/corpus/word-lists.json graphs=data/sample/corpus/joint-gold.parquet
      --output slots=data/sample/examples/gold.json --defaults align
    deps:
    - data/sample/corpus/word-lists.json
    - data/sample/corpus/joint-gold.parquet
    - data/sample/code/find_slots.txt
    outs:
    - data/sample/examples/gold.json
  gather_parser-amr:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample gather_parser-amr --module
      gather_parser --threads 1 --input trained=data/sample/networks/amr --output parser=data/sample/parsers/amr
      --wildcard subject=amr
    deps:
    - data/sample/networks/amr
    - data/sample/code/gather_parser.txt
    outs:
    - data/sample/parsers/amr
  gather_parser-amr-thesis:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample gather_parser-amr-thesis --module
      gather_networks --threads 1 --input spans=data/sample/spans names=data/sample/names vectors=data/sample/vectors
      sg=data/sample/networks/sg args=data/sample/networks/args nargs=data/sample/networks/nargs
      attr=data/sample/networks/attr cat=data/sample/networks/cat --output parser=data/sample/parsers/amr-thesis
      --wildcard subject=amr-thesis
    deps:
    - data/sample/spans
    - data/sample/names
    - data/sample/vectors
    - data/sample/networks/sg
    - data/sample/networks/args
    - data/sample/networks/nargs
    - data/sample/networks/attr
    - data/sample/networks/cat
    - data/sample/code/gather_networks.txt
    outs:
    - data/sample/parsers/amr-thesis
  held_out:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample held_out --module held_out
      --threads 1 --input catalogue=data/sources.yaml files=data/sample-corpus/amr-train.txt
      files=data/sample-corpus/amr-dev.txt files=data/sample-corpus/amr-test.txt files=data/sample-corpus/nli-train.jsonl
      files=data/sample-corpus/nli-dev.jsonl files=data/sample-corpus/nli-test.jsonl files=data/sample-corpus/srl-train.conllu
      files=data/sample-corpus/srl-dev.conllu files=data/sample-corpus/srl-test.conllu files=data/sample-corpus/mrs-train
      files=data/sample-corpus/mrs-dev files=data/sample-corpus/mrs-test --output sentences=data/sample/corpus/held-out.json
      --sections amr_corpora nli_corpora srl_corpora mrs_corpora --defaults joint_corpora
    deps:
    - data/sources.yaml
    - data/sample-corpus/amr-train.txt
    - data/sample-corpus/amr-dev.txt
    - data/sample-corpus/amr-test.txt
    - data/sample-corpus/nli-train.jsonl
    - data/sample-corpus/nli-dev.jsonl
    - data/sample-corpus/nli-test.jsonl
    - data/sample-corpus/srl-train.conllu
    - data/sample-corpus/srl-dev.conllu
    - data/sample-corpus/srl-test.conllu
    - data/sample-corpus/mrs-train
    - data/sample-corpus/mrs-dev
    - data/sample-corpus/mrs-test
    - data/sample/code/held_out.txt
    params:
    - presets.sample.amr_corpora
    - presets.sample.nli_corpora
    - presets.sample.srl_corpora
    - presets.sample.mrs_corpora
    outs:
    - data/sample/corpus/held-out.json
  identify_spans:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample identify_spans --module identify_spans
      --threads 1 --input aligned=data/sample/aligned.parquet word_lists=data/sample/corpus/word-lists.json
      --output spans=data/sample/spans --defaults thesis_leave_out
    deps:
    - data/sample/aligned.parquet
    - data/sample/corpus/word-lists.json
    - data/sample/code/identify_spans.txt
    outs:
    - data/sample/spans
  ingest_amr:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample ingest_amr --module ingest_amr
      --threads 1 --input catalogue=data/sources.yaml files=data/sample-corpus/amr-train.txt
      files=data/sample-corpus/amr-dev.txt files=data/sample-corpus/amr-test.txt --output corpus=data/sample/corpus/amr.parquet
      metrics=reports/sample/stages/ingest_amr.json --wildcard purpose=training --sections amr_corpora
    deps:
    - data/sources.yaml
    - data/sample-corpus/amr-train.txt
    - data/sample-corpus/amr-dev.txt
    - data/sample-corpus/amr-test.txt
    - data/sample/code/ingest_amr.txt
    params:
    - presets.sample.amr_corpora
    outs:
    - data/sample/corpus/amr.parquet
    metrics:
    - reports/sample/stages/ingest_amr.json
  ingest_joint:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample ingest_joint --module ingest_joint
      --threads 1 --input catalogue=data/sources.yaml corpus=data/sample/corpus/amr.parquet
      word_lists=data/sample/corpus/word-lists.json --output gold=data/sample/corpus/joint-gold.parquet
      silver=data/sample/corpus/silver metrics=reports/sample/stages/ingest_joint.json --sections
      amr_corpora --defaults joint_corpora
    deps:
    - data/sources.yaml
    - data/sample/corpus/amr.parquet
    - data/sample/corpus/word-lists.json
    - data/sample/code/ingest_joint.txt
    params:
    - presets.sample.amr_corpora
    outs:
    - data/sample/corpus/joint-gold.parquet
    - data/sample/corpus/silver
    metrics:
    - reports/sample/stages/ingest_joint.json
  ingest_mrs:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample ingest_mrs --module ingest_mrs
      --threads 1 --input catalogue=data/sources.yaml files=data/sample-corpus/mrs-train files=data/sample-corpus/mrs-dev
      files=data/sample-corpus/mrs-test --output corpus=data/sample/corpus/mrs.parquet metrics=reports/sample/stages/ingest_mrs.json
      --sections mrs_corpora
    deps:
    - data/sources.yaml
    - data/sample-corpus/mrs-train
    - data/sample-corpus/mrs-dev
    - data/sample-corpus/mrs-test
    - data/sample/code/ingest_mrs.txt
    params:
    - presets.sample.mrs_corpora
    outs:
    - data/sample/corpus/mrs.parquet
    metrics:
    - reports/sample/stages/ingest_mrs.json
  ingest_nli-sample:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample ingest_nli-sample --module
      ingest_nli --threads 1 --input catalogue=data/sources.yaml files=data/sample-corpus/nli-train.jsonl
      files=data/sample-corpus/nli-dev.jsonl files=data/sample-corpus/nli-test.jsonl --output
      pairs=data/sample/corpus/nli-sample.parquet sentences=data/sample/corpus/nli-sample.txt
      metrics=reports/sample/stages/ingest_nli-sample.json --wildcard subject=sample --sections
      nli_corpora
    deps:
    - data/sources.yaml
    - data/sample-corpus/nli-train.jsonl
    - data/sample-corpus/nli-dev.jsonl
    - data/sample-corpus/nli-test.jsonl
    - data/sample/code/ingest_nli.txt
    params:
    - presets.sample.nli_corpora
    outs:
    - data/sample/corpus/nli-sample.parquet
    - data/sample/corpus/nli-sample.txt
    metrics:
    - reports/sample/stages/ingest_nli-sample.json
  ingest_srl:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample ingest_srl --module ingest_srl
      --threads 1 --input catalogue=data/sources.yaml files=data/sample-corpus/srl-train.conllu
      files=data/sample-corpus/srl-dev.conllu files=data/sample-corpus/srl-test.conllu --output
      corpus=data/sample/corpus/srl.parquet metrics=reports/sample/stages/ingest_srl.json --sections
      srl_corpora
    deps:
    - data/sources.yaml
    - data/sample-corpus/srl-train.conllu
    - data/sample-corpus/srl-dev.conllu
    - data/sample-corpus/srl-test.conllu
    - data/sample/code/ingest_srl.txt
    params:
    - presets.sample.srl_corpora
    outs:
    - data/sample/corpus/srl.parquet
    metrics:
    - reports/sample/stages/ingest_srl.json
  ingest_word_lists:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample ingest_word_lists --module
      ingest_word_lists --threads 1 --input catalogue=data/sources.yaml --output word_lists=data/sample/corpus/word-lists.json
      metrics=reports/sample/stages/ingest_word_lists.json --defaults word_lists
    deps:
    - data/sources.yaml
    - data/sample/code/ingest_word_lists.txt
    outs:
    - data/sample/corpus/word-lists.json
    metrics:
    - reports/sample/stages/ingest_word_lists.json
  names:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample names --module names --threads
      1 --input spans=data/sample/spans --output names=data/sample/names --sections device --defaults
      names
    deps:
    - data/sample/spans
    - data/sample/code/names.txt
    params:
    - device
    outs:
    - data/sample/names
  pack_amr-amr:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample pack_amr-amr --module pack_amr
      --threads 1 --input parser=data/sample/parsers/amr parser_code=data/sample/code/graph-parser.txt
      --output model=data/sample/models/amr --wildcard subject=amr --sections construct
    deps:
    - data/sample/parsers/amr
    - data/sample/code/graph-parser.txt
    - data/sample/code/pack_amr.txt
    params:
    - construct
    outs:
    - data/sample/models/amr
  pack_amr-amr-thesis:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample pack_amr-amr-thesis --module
      pack_amr --threads 1 --input parser=data/sample/parsers/amr-thesis parser_code=data/sample/code/thesis_parser-parser.txt
      --output model=data/sample/models/amr-thesis --wildcard subject=amr-thesis --sections
      construct
    deps:
    - data/sample/parsers/amr-thesis
    - data/sample/code/thesis_parser-parser.txt
    - data/sample/code/pack_amr.txt
    params:
    - construct
    outs:
    - data/sample/models/amr-thesis
  pack_graph_mrs-graph-dmrs:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample pack_graph_mrs-graph-dmrs --module
      pack_graph_mrs --threads 1 --input network=data/sample/networks/graph-mrs --output model=data/sample/models/graph-dmrs
      --wildcard subject=graph-dmrs
    deps:
    - data/sample/networks/graph-mrs
    - data/sample/code/pack_graph_mrs.txt
    outs:
    - data/sample/models/graph-dmrs
  pack_graph_mrs-graph-eds:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample pack_graph_mrs-graph-eds --module
      pack_graph_mrs --threads 1 --input network=data/sample/networks/graph-mrs --output model=data/sample/models/graph-eds
      --wildcard subject=graph-eds
    deps:
    - data/sample/networks/graph-mrs
    - data/sample/code/pack_graph_mrs.txt
    outs:
    - data/sample/models/graph-eds
  pack_matcher:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample pack_matcher --module pack_matcher
      --threads 1 --input matcher=data/sample/networks/matcher-sample reader=data/sample/reader
      parser=data/sample/parsers/amr parser_code=data/sample/code/graph-parser.txt --output
      model=data/sample/models/nli
    deps:
    - data/sample/networks/matcher-sample
    - data/sample/reader
    - data/sample/parsers/amr
    - data/sample/code/graph-parser.txt
    - data/sample/code/pack_matcher.txt
    outs:
    - data/sample/models/nli
  pack_nli:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample pack_nli --module pack_nli
      --threads 1 --input bridge=data/sample/networks/bridge-sample parser=data/sample/parsers/amr-thesis
      vectors=data/sample/vectors parser_code=data/sample/code/thesis_parser-parser.txt --output
      model=data/sample/models/nli-thesis
    deps:
    - data/sample/networks/bridge-sample
    - data/sample/parsers/amr-thesis
    - data/sample/vectors
    - data/sample/code/thesis_parser-parser.txt
    - data/sample/code/pack_nli.txt
    outs:
    - data/sample/models/nli-thesis
  page:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample page --module page --threads
      1 --input metrics=reports/sample/stages/train_joint-amr.json metrics=reports/sample/stages/dump_amr.json
      metrics=reports/sample/stages/score_amr.json metrics=reports/sample/stages/calibrate.json
      metrics=reports/sample/stages/ceiling_graph_mrs.json metrics=reports/sample/stages/train_graph_mrs.json
      metrics=reports/sample/stages/score_graph_mrs-graph-eds.json metrics=reports/sample/stages/score_graph_mrs-graph-dmrs.json
      metrics=reports/sample/stages/ceiling.json metrics=reports/sample/stages/train_sg.json
      metrics=reports/sample/stages/train_args.json metrics=reports/sample/stages/train_nargs.json
      metrics=reports/sample/stages/train_attr.json metrics=reports/sample/stages/train_cat.json
      metrics=reports/sample/stages/dump_model-amr-thesis.json metrics=reports/sample/stages/score_model-amr-thesis.json
      metrics=reports/sample/stages/diagnose.json metrics=reports/sample/stages/train_matcher-sample.json
      metrics=reports/sample/stages/score_matcher-sample.json metrics=reports/sample/stages/train_bridge-sample.json
      metrics=reports/sample/stages/train_cbow-sample.json metrics=reports/sample/stages/score_nli-sample.json
      metrics=reports/sample/stages/train_srl-srl.json metrics=reports/sample/stages/score_srl-srl.json
      metrics=reports/sample/stages/train_srl-srl-thesis.json metrics=reports/sample/stages/score_srl-srl-thesis.json
      metrics=reports/sample/stages/train_tagger.json metrics=reports/sample/stages/ceiling_mrs.json
      metrics=reports/sample/stages/train_transition-eds.json metrics=reports/sample/stages/score_mrs-eds.json
      metrics=reports/sample/stages/train_transition-dmrs.json metrics=reports/sample/stages/score_mrs-dmrs.json
      metrics=reports/sample/stages/train_transition-transition-amr.json metrics=reports/sample/stages/score_model-transition-amr.json
      metrics=reports/sample/stages/prepare_generator.json metrics=reports/sample/stages/train_generator.json
      metrics=reports/sample/stages/score_generator.json metrics=reports/sample/stages/ingest_joint.json
      metrics=reports/sample/stages/ingest_amr.json metrics=reports/sample/stages/ingest_word_lists.json
      metrics=reports/sample/stages/align.json metrics=reports/sample/stages/ingest_mrs.json
      metrics=reports/sample/stages/ingest_srl.json metrics=reports/sample/stages/ingest_nli-sample.json
      metrics=reports/sample/stages/study-decoders.json curves=reports/sample/curves/train_joint-amr.json
      curves=reports/sample/curves/train_graph_mrs.json curves=reports/sample/curves/train_sg.json
      curves=reports/sample/curves/train_args.json curves=reports/sample/curves/train_nargs.json
      curves=reports/sample/curves/train_attr.json curves=reports/sample/curves/train_cat.json
      curves=reports/sample/curves/train_matcher-sample.json curves=reports/sample/curves/train_bridge-sample.json
      curves=reports/sample/curves/train_cbow-sample.json curves=reports/sample/curves/train_srl-srl.json
      curves=reports/sample/curves/train_srl-srl-thesis.json curves=reports/sample/curves/train_tagger.json
      curves=reports/sample/curves/train_transition-eds.json curves=reports/sample/curves/train_transition-dmrs.json
      curves=reports/sample/curves/train_transition-transition-amr.json curves=reports/sample/curves/train_generator.json
      corpus=data/sample/corpus/amr.parquet damr=data/sample/damr/amr parsed=data/sample/parsed
      confusions=data/sample/confusions.json vectors=data/sample/vectors --output page=reports/sample/index.html
      --sections score --defaults neighbours
    deps:
    - reports/sample/stages/train_joint-amr.json
    - reports/sample/stages/dump_amr.json
    - reports/sample/stages/score_amr.json
    - reports/sample/stages/calibrate.json
    - reports/sample/stages/ceiling_graph_mrs.json
    - reports/sample/stages/train_graph_mrs.json
    - reports/sample/stages/score_graph_mrs-graph-eds.json
    - reports/sample/stages/score_graph_mrs-graph-dmrs.json
    - reports/sample/stages/ceiling.json
    - reports/sample/stages/train_sg.json
    - reports/sample/stages/train_args.json
    - reports/sample/stages/train_nargs.json
    - reports/sample/stages/train_attr.json
    - reports/sample/stages/train_cat.json
    - reports/sample/stages/dump_model-amr-thesis.json
    - reports/sample/stages/score_model-amr-thesis.json
    - reports/sample/stages/diagnose.json
    - reports/sample/stages/train_matcher-sample.json
    - reports/sample/stages/score_matcher-sample.json
    - reports/sample/stages/train_bridge-sample.json
    - reports/sample/stages/train_cbow-sample.json
    - reports/sample/stages/score_nli-sample.json
    - reports/sample/stages/train_srl-srl.json
    - reports/sample/stages/score_srl-srl.json
    - reports/sample/stages/train_srl-srl-thesis.json
    - reports/sample/stages/score_srl-srl-thesis.json
    - reports/sample/stages/train_tagger.json
    - reports/sample/stages/ceiling_mrs.json
    - reports/sample/stages/train_transition-eds.json
    - reports/sample/stages/score_mrs-eds.json
    - reports/sample/stages/train_transition-dmrs.json
    - reports/sample/stages/score_mrs-dmrs.json
    - reports/sample/stages/train_transition-transition-amr.json
    - reports/sample/stages/score_model-transition-amr.json
    - reports/sample/stages/prepare_generator.json
    - reports/sample/stages/train_generator.json
    - reports/sample/stages/score_generator.json
    - reports/sample/stages/ingest_joint.json
    - reports/sample/stages/ingest_amr.json
    - reports/sample/stages/ingest_word_lists.json
    - reports/sample/stages/align.json
    - reports/sample/stages/ingest_mrs.json
    - reports/sample/stages/ingest_srl.json
    - reports/sample/stages/ingest_nli-sample.json
    - reports/sample/stages/study-decoders.json
    - reports/sample/curves/train_joint-amr.json
    - reports/sample/curves/train_graph_mrs.json
    - reports/sample/curves/train_sg.json
    - reports/sample/curves/train_args.json
    - reports/sample/curves/train_nargs.json
    - reports/sample/curves/train_attr.json
    - reports/sample/curves/train_cat.json
    - reports/sample/curves/train_matcher-sample.json
    - reports/sample/curves/train_bridge-sample.json
    - reports/sample/curves/train_cbow-sample.json
    - reports/sample/curves/train_srl-srl.json
    - reports/sample/curves/train_srl-srl-thesis.json
    - reports/sample/curves/train_tagger.json
    - reports/sample/curves/train_transition-eds.json
    - reports/sample/curves/train_transition-dmrs.json
    - reports/sample/curves/train_transition-transition-amr.json
    - reports/sample/curves/train_generator.json
    - data/sample/corpus/amr.parquet
    - data/sample/damr/amr
    - data/sample/parsed
    - data/sample/confusions.json
    - data/sample/vectors
    - data/sample/code/page.txt
    params:
    - score
    outs:
    - reports/sample/index.html
  parse_transition_amr:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample parse_transition_amr --module
      parse_transition_amr --threads 1 --input model=data/sample/models/transition-amr corpus=data/sample/corpus/amr.parquet
      --output parsed=data/sample/parsed-transition-amr --sections device
    deps:
    - data/sample/models/transition-amr
    - data/sample/corpus/amr.parquet
    - data/sample/code/parse_transition_amr.txt
    params:
    - device
    outs:
    - data/sample/parsed-transition-amr
  prepare_generator:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample prepare_generator --module
      prepare_generator --threads 1 --input gold=data/sample/corpus/joint-gold.parquet silver=data/sample/corpus/silver
      held_out=data/sample/corpus/held-out.json word_lists=data/sample/corpus/word-lists.json
      catalogue=data/sources.yaml --output pairs=data/sample/examples/generator.parquet metrics=reports/sample/stages/prepare_generator.json
      --sections device --defaults generator_text
    deps:
    - data/sample/corpus/joint-gold.parquet
    - data/sample/corpus/silver
    - data/sample/corpus/held-out.json
    - data/sample/corpus/word-lists.json
    - data/sources.yaml
    - data/sample/code/prepare_generator.txt
    params:
    - device
    outs:
    - data/sample/examples/generator.parquet
    metrics:
    - reports/sample/stages/prepare_generator.json
  read_pairs-sample:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample read_pairs-sample --module
      read_pairs --threads 1 --input reader=data/sample/reader pairs=data/sample/corpus/nli-sample.parquet
      --output readings=data/sample/examples/readings-sample.arrow --wildcard subject=sample
      --sections device
    deps:
    - data/sample/reader
    - data/sample/corpus/nli-sample.parquet
    - data/sample/code/read_pairs.txt
    params:
    - device
    outs:
    - data/sample/examples/readings-sample.arrow
  report:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample report --module report --threads
      1 --input metrics=reports/sample/stages/train_joint-amr.json metrics=reports/sample/stages/dump_amr.json
      metrics=reports/sample/stages/score_amr.json metrics=reports/sample/stages/calibrate.json
      metrics=reports/sample/stages/ceiling_graph_mrs.json metrics=reports/sample/stages/train_graph_mrs.json
      metrics=reports/sample/stages/score_graph_mrs-graph-eds.json metrics=reports/sample/stages/score_graph_mrs-graph-dmrs.json
      metrics=reports/sample/stages/ceiling.json metrics=reports/sample/stages/train_sg.json
      metrics=reports/sample/stages/train_args.json metrics=reports/sample/stages/train_nargs.json
      metrics=reports/sample/stages/train_attr.json metrics=reports/sample/stages/train_cat.json
      metrics=reports/sample/stages/dump_model-amr-thesis.json metrics=reports/sample/stages/score_model-amr-thesis.json
      metrics=reports/sample/stages/diagnose.json metrics=reports/sample/stages/train_matcher-sample.json
      metrics=reports/sample/stages/score_matcher-sample.json metrics=reports/sample/stages/train_bridge-sample.json
      metrics=reports/sample/stages/train_cbow-sample.json metrics=reports/sample/stages/score_nli-sample.json
      metrics=reports/sample/stages/train_srl-srl.json metrics=reports/sample/stages/score_srl-srl.json
      metrics=reports/sample/stages/train_srl-srl-thesis.json metrics=reports/sample/stages/score_srl-srl-thesis.json
      metrics=reports/sample/stages/train_tagger.json metrics=reports/sample/stages/ceiling_mrs.json
      metrics=reports/sample/stages/train_transition-eds.json metrics=reports/sample/stages/score_mrs-eds.json
      metrics=reports/sample/stages/train_transition-dmrs.json metrics=reports/sample/stages/score_mrs-dmrs.json
      metrics=reports/sample/stages/train_transition-transition-amr.json metrics=reports/sample/stages/score_model-transition-amr.json
      metrics=reports/sample/stages/prepare_generator.json metrics=reports/sample/stages/train_generator.json
      metrics=reports/sample/stages/score_generator.json metrics=reports/sample/stages/ingest_joint.json
      metrics=reports/sample/stages/ingest_amr.json metrics=reports/sample/stages/ingest_word_lists.json
      metrics=reports/sample/stages/align.json metrics=reports/sample/stages/ingest_mrs.json
      metrics=reports/sample/stages/ingest_srl.json metrics=reports/sample/stages/ingest_nli-sample.json
      metrics=reports/sample/stages/study-decoders.json curves=reports/sample/curves/train_joint-amr.json
      curves=reports/sample/curves/train_graph_mrs.json curves=reports/sample/curves/train_sg.json
      curves=reports/sample/curves/train_args.json curves=reports/sample/curves/train_nargs.json
      curves=reports/sample/curves/train_attr.json curves=reports/sample/curves/train_cat.json
      curves=reports/sample/curves/train_matcher-sample.json curves=reports/sample/curves/train_bridge-sample.json
      curves=reports/sample/curves/train_cbow-sample.json curves=reports/sample/curves/train_srl-srl.json
      curves=reports/sample/curves/train_srl-srl-thesis.json curves=reports/sample/curves/train_tagger.json
      curves=reports/sample/curves/train_transition-eds.json curves=reports/sample/curves/train_transition-dmrs.json
      curves=reports/sample/curves/train_transition-transition-amr.json curves=reports/sample/curves/train_generator.json
      page=reports/sample/index.html --output metrics=reports/sample/metrics.json --sections
      seed device construct score joint graph_mrs sg args nargs attr cat matcher matcher_reader
      matcher_parser bridge cbow srl srl_thesis eds dmrs transition_amr generator generator_score
      amr_corpora nli_corpora srl_corpora mrs_corpora pos_corpora vectors studies --defaults
      variants names 'sg_feature="raw"' thesis_leave_out 'nli_model="matcher"' matcher_parser_for
      bridge_parser bridge_graphs generator_text generator_parser joint_corpora word_lists align
      unlabelled run_studies neighbours name_table fine_tune evaluate parse
    deps:
    - reports/sample/stages/train_joint-amr.json
    - reports/sample/stages/dump_amr.json
    - reports/sample/stages/score_amr.json
    - reports/sample/stages/calibrate.json
    - reports/sample/stages/ceiling_graph_mrs.json
    - reports/sample/stages/train_graph_mrs.json
    - reports/sample/stages/score_graph_mrs-graph-eds.json
    - reports/sample/stages/score_graph_mrs-graph-dmrs.json
    - reports/sample/stages/ceiling.json
    - reports/sample/stages/train_sg.json
    - reports/sample/stages/train_args.json
    - reports/sample/stages/train_nargs.json
    - reports/sample/stages/train_attr.json
    - reports/sample/stages/train_cat.json
    - reports/sample/stages/dump_model-amr-thesis.json
    - reports/sample/stages/score_model-amr-thesis.json
    - reports/sample/stages/diagnose.json
    - reports/sample/stages/train_matcher-sample.json
    - reports/sample/stages/score_matcher-sample.json
    - reports/sample/stages/train_bridge-sample.json
    - reports/sample/stages/train_cbow-sample.json
    - reports/sample/stages/score_nli-sample.json
    - reports/sample/stages/train_srl-srl.json
    - reports/sample/stages/score_srl-srl.json
    - reports/sample/stages/train_srl-srl-thesis.json
    - reports/sample/stages/score_srl-srl-thesis.json
    - reports/sample/stages/train_tagger.json
    - reports/sample/stages/ceiling_mrs.json
    - reports/sample/stages/train_transition-eds.json
    - reports/sample/stages/score_mrs-eds.json
    - reports/sample/stages/train_transition-dmrs.json
    - reports/sample/stages/score_mrs-dmrs.json
    - reports/sample/stages/train_transition-transition-amr.json
    - reports/sample/stages/score_model-transition-amr.json
    - reports/sample/stages/prepare_generator.json
    - reports/sample/stages/train_generator.json
    - reports/sample/stages/score_generator.json
    - reports/sample/stages/ingest_joint.json
    - reports/sample/stages/ingest_amr.json
    - reports/sample/stages/ingest_word_lists.json
    - reports/sample/stages/align.json
    - reports/sample/stages/ingest_mrs.json
    - reports/sample/stages/ingest_srl.json
    - reports/sample/stages/ingest_nli-sample.json
    - reports/sample/stages/study-decoders.json
    - reports/sample/curves/train_joint-amr.json
    - reports/sample/curves/train_graph_mrs.json
    - reports/sample/curves/train_sg.json
    - reports/sample/curves/train_args.json
    - reports/sample/curves/train_nargs.json
    - reports/sample/curves/train_attr.json
    - reports/sample/curves/train_cat.json
    - reports/sample/curves/train_matcher-sample.json
    - reports/sample/curves/train_bridge-sample.json
    - reports/sample/curves/train_cbow-sample.json
    - reports/sample/curves/train_srl-srl.json
    - reports/sample/curves/train_srl-srl-thesis.json
    - reports/sample/curves/train_tagger.json
    - reports/sample/curves/train_transition-eds.json
    - reports/sample/curves/train_transition-dmrs.json
    - reports/sample/curves/train_transition-transition-amr.json
    - reports/sample/curves/train_generator.json
    - data/sample/code/report.txt
    - reports/sample/index.html
    params:
    - seed
    - device
    - construct
    - score
    - presets.sample.joint
    - presets.sample.graph_mrs
    - presets.sample.sg
    - presets.sample.args
    - presets.sample.nargs
    - presets.sample.attr
    - presets.sample.cat
    - presets.sample.matcher
    - presets.sample.matcher_reader
    - presets.sample.matcher_parser
    - presets.sample.bridge
    - presets.sample.cbow
    - presets.sample.srl
    - presets.sample.srl_thesis
    - presets.sample.eds
    - presets.sample.dmrs
    - presets.sample.transition_amr
    - presets.sample.generator
    - presets.sample.generator_score
    - presets.sample.amr_corpora
    - presets.sample.nli_corpora
    - presets.sample.srl_corpora
    - presets.sample.mrs_corpora
    - presets.sample.pos_corpora
    - presets.sample.vectors
    - presets.sample.studies
    metrics:
    - reports/sample/metrics.json
  score_amr:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample score_amr --module score_amr
      --threads 1 --input parsed=data/sample/parsed corpus=data/sample/corpus/joint-gold.parquet
      --output outcomes=data/sample/outcomes/amr.json metrics=reports/sample/stages/score_amr.json
      --sections score
    deps:
    - data/sample/parsed
    - data/sample/corpus/joint-gold.parquet
    - data/sample/code/score_amr.txt
    params:
    - score
    outs:
    - data/sample/outcomes/amr.json
    metrics:
    - reports/sample/stages/score_amr.json
  score_amr-a8292e5e:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample score_amr-a8292e5e --module
      score_amr --threads 1 --input parsed=data/sample/trials/construct-9040163c/parsed corpus=data/sample/corpus/joint-gold.parquet
      --output outcomes=data/sample/trials/score_amr-a8292e5e/outcomes.json metrics=data/sample/trials/score_amr-a8292e5e/metrics.json
      --wildcard 'changes={}' --sections score
    deps:
    - data/sample/trials/construct-9040163c/parsed
    - data/sample/corpus/joint-gold.parquet
    - data/sample/code/score_amr.txt
    params:
    - score
    outs:
    - data/sample/trials/score_amr-a8292e5e/outcomes.json
    - data/sample/trials/score_amr-a8292e5e/metrics.json
  score_generator:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample score_generator --module score_generator
      --threads 1 --input model=data/sample/models/generator gold=data/sample/corpus/joint-gold.parquet
      parser=data/sample/models/amr parser_code=data/sample/code/graph-parser.txt --output generated=data/sample/generated
      outcomes=data/sample/outcomes/generator.json metrics=reports/sample/stages/score_generator.json
      --sections generator_score device score
    deps:
    - data/sample/models/generator
    - data/sample/corpus/joint-gold.parquet
    - data/sample/models/amr
    - data/sample/code/graph-parser.txt
    - data/sample/code/score_generator.txt
    params:
    - presets.sample.generator_score
    - device
    - score
    outs:
    - data/sample/generated
    - data/sample/outcomes/generator.json
    metrics:
    - reports/sample/stages/score_generator.json
  score_graph_mrs-graph-dmrs:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample score_graph_mrs-graph-dmrs
      --module score_graph_mrs --threads 1 --input catalogue=data/sources.yaml files=data/sample-corpus/mrs-train
      files=data/sample-corpus/mrs-dev files=data/sample-corpus/mrs-test model=data/sample/models/graph-dmrs
      corpus=data/sample/corpus/mrs.parquet --output parsed=data/sample/parsed-graph-dmrs outcomes=data/sample/outcomes/graph-dmrs.json
      metrics=reports/sample/stages/score_graph_mrs-graph-dmrs.json --wildcard subject=graph-dmrs
      --sections mrs_corpora device score
    deps:
    - data/sources.yaml
    - data/sample-corpus/mrs-train
    - data/sample-corpus/mrs-dev
    - data/sample-corpus/mrs-test
    - data/sample/models/graph-dmrs
    - data/sample/corpus/mrs.parquet
    - data/sample/code/score_graph_mrs.txt
    params:
    - presets.sample.mrs_corpora
    - device
    - score
    outs:
    - data/sample/parsed-graph-dmrs
    - data/sample/outcomes/graph-dmrs.json
    metrics:
    - reports/sample/stages/score_graph_mrs-graph-dmrs.json
  score_graph_mrs-graph-eds:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample score_graph_mrs-graph-eds --module
      score_graph_mrs --threads 1 --input catalogue=data/sources.yaml files=data/sample-corpus/mrs-train
      files=data/sample-corpus/mrs-dev files=data/sample-corpus/mrs-test model=data/sample/models/graph-eds
      corpus=data/sample/corpus/mrs.parquet --output parsed=data/sample/parsed-graph-eds outcomes=data/sample/outcomes/graph-eds.json
      metrics=reports/sample/stages/score_graph_mrs-graph-eds.json --wildcard subject=graph-eds
      --sections mrs_corpora device score
    deps:
    - data/sources.yaml
    - data/sample-corpus/mrs-train
    - data/sample-corpus/mrs-dev
    - data/sample-corpus/mrs-test
    - data/sample/models/graph-eds
    - data/sample/corpus/mrs.parquet
    - data/sample/code/score_graph_mrs.txt
    params:
    - presets.sample.mrs_corpora
    - device
    - score
    outs:
    - data/sample/parsed-graph-eds
    - data/sample/outcomes/graph-eds.json
    metrics:
    - reports/sample/stages/score_graph_mrs-graph-eds.json
  score_matcher-sample:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample score_matcher-sample --module
      score_matcher --threads 1 --input pairs=data/sample/corpus/nli-sample.parquet readings=data/sample/examples/readings-sample.arrow
      graphs=data/sample/examples/graphs-sample.parquet network=data/sample/networks/matcher-sample
      --output outcomes=data/sample/outcomes/matcher-sample.json metrics=reports/sample/stages/score_matcher-sample.json
      --wildcard subject=sample --sections device score
    deps:
    - data/sample/corpus/nli-sample.parquet
    - data/sample/examples/readings-sample.arrow
    - data/sample/examples/graphs-sample.parquet
    - data/sample/networks/matcher-sample
    - data/sample/code/score_matcher.txt
    params:
    - device
    - score
    outs:
    - data/sample/outcomes/matcher-sample.json
    metrics:
    - reports/sample/stages/score_matcher-sample.json
  score_model-amr-thesis:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample score_model-amr-thesis --module
      score_amr --threads 1 --input parsed=data/sample/parsed-amr-thesis corpus=data/sample/corpus/amr.parquet
      --output outcomes=data/sample/outcomes/amr-thesis.json metrics=reports/sample/stages/score_model-amr-thesis.json
      --wildcard subject=amr-thesis --sections score
    deps:
    - data/sample/parsed-amr-thesis
    - data/sample/corpus/amr.parquet
    - data/sample/code/score_amr.txt
    params:
    - score
    outs:
    - data/sample/outcomes/amr-thesis.json
    metrics:
    - reports/sample/stages/score_model-amr-thesis.json
  score_model-transition-amr:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample score_model-transition-amr
      --module score_amr --threads 1 --input parsed=data/sample/parsed-transition-amr corpus=data/sample/corpus/amr.parquet
      --output outcomes=data/sample/outcomes/transition-amr.json metrics=reports/sample/stages/score_model-transition-amr.json
      --wildcard subject=transition-amr --sections score
    deps:
    - data/sample/parsed-transition-amr
    - data/sample/corpus/amr.parquet
    - data/sample/code/score_amr.txt
    params:
    - score
    outs:
    - data/sample/outcomes/transition-amr.json
    metrics:
    - reports/sample/stages/score_model-transition-amr.json
  score_mrs-dmrs:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample score_mrs-dmrs --module score_mrs
      --threads 1 --input catalogue=data/sources.yaml files=data/sample-corpus/mrs-train files=data/sample-corpus/mrs-dev
      files=data/sample-corpus/mrs-test model=data/sample/models/dmrs corpus=data/sample/corpus/mrs.parquet
      --output parsed=data/sample/parsed-dmrs outcomes=data/sample/outcomes/dmrs.json metrics=reports/sample/stages/score_mrs-dmrs.json
      --wildcard subject=dmrs --sections mrs_corpora device score
    deps:
    - data/sources.yaml
    - data/sample-corpus/mrs-train
    - data/sample-corpus/mrs-dev
    - data/sample-corpus/mrs-test
    - data/sample/models/dmrs
    - data/sample/corpus/mrs.parquet
    - data/sample/code/score_mrs.txt
    params:
    - presets.sample.mrs_corpora
    - device
    - score
    outs:
    - data/sample/parsed-dmrs
    - data/sample/outcomes/dmrs.json
    metrics:
    - reports/sample/stages/score_mrs-dmrs.json
  score_mrs-eds:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample score_mrs-eds --module score_mrs
      --threads 1 --input catalogue=data/sources.yaml files=data/sample-corpus/mrs-train files=data/sample-corpus/mrs-dev
      files=data/sample-corpus/mrs-test model=data/sample/models/eds corpus=data/sample/corpus/mrs.parquet
      --output parsed=data/sample/parsed-eds outcomes=data/sample/outcomes/eds.json metrics=reports/sample/stages/score_mrs-eds.json
      --wildcard subject=eds --sections mrs_corpora device score
    deps:
    - data/sources.yaml
    - data/sample-corpus/mrs-train
    - data/sample-corpus/mrs-dev
    - data/sample-corpus/mrs-test
    - data/sample/models/eds
    - data/sample/corpus/mrs.parquet
    - data/sample/code/score_mrs.txt
    params:
    - presets.sample.mrs_corpora
    - device
    - score
    outs:
    - data/sample/parsed-eds
    - data/sample/outcomes/eds.json
    metrics:
    - reports/sample/stages/score_mrs-eds.json
  score_nli-sample:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample score_nli-sample --module score_nli
      --threads 1 --input bridge=data/sample/outcomes/bridge-sample.json cbow=data/sample/outcomes/cbow-sample.json
      --output metrics=reports/sample/stages/score_nli-sample.json --wildcard subject=sample
      --sections score
    deps:
    - data/sample/outcomes/bridge-sample.json
    - data/sample/outcomes/cbow-sample.json
    - data/sample/code/score_nli.txt
    params:
    - score
    metrics:
    - reports/sample/stages/score_nli-sample.json
  score_srl-srl:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample score_srl-srl --module score_srl
      --threads 1 --input model=data/sample/models/srl corpus=data/sample/corpus/srl.parquet
      --output labelled=data/sample/labelled/srl outcomes=data/sample/outcomes/srl.json metrics=reports/sample/stages/score_srl-srl.json
      --wildcard subject=srl --sections device score
    deps:
    - data/sample/models/srl
    - data/sample/corpus/srl.parquet
    - data/sample/code/score_srl.txt
    params:
    - device
    - score
    outs:
    - data/sample/labelled/srl
    - data/sample/outcomes/srl.json
    metrics:
    - reports/sample/stages/score_srl-srl.json
  score_srl-srl-thesis:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample score_srl-srl-thesis --module
      score_srl_thesis --threads 1 --input model=data/sample/models/srl-thesis corpus=data/sample/corpus/srl.parquet
      --output labelled=data/sample/labelled/srl-thesis outcomes=data/sample/outcomes/srl-thesis.json
      metrics=reports/sample/stages/score_srl-srl-thesis.json --wildcard subject=srl-thesis
      --sections device score
    deps:
    - data/sample/models/srl-thesis
    - data/sample/corpus/srl.parquet
    - data/sample/code/score_srl_thesis.txt
    params:
    - device
    - score
    outs:
    - data/sample/labelled/srl-thesis
    - data/sample/outcomes/srl-thesis.json
    metrics:
    - reports/sample/stages/score_srl-srl-thesis.json
  study-decoders:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample study-decoders --module study
      --threads 1 --input outcomes=data/sample/outcomes/amr.json outcomes=data/sample/trials/score_amr-a8292e5e/outcomes.json
      --output metrics=reports/sample/stages/study-decoders.json --wildcard study=decoders tasks=amr,amr
      --sections studies.decoders score
    deps:
    - data/sample/code/study.txt
    - data/sample/outcomes/amr.json
    - data/sample/trials/score_amr-a8292e5e/outcomes.json
    params:
    - presets.sample.studies.decoders
    - score
    metrics:
    - reports/sample/stages/study-decoders.json
  train_args:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample train_args --module train_network
      --threads 1 --input spans=data/sample/spans names=data/sample/names vectors=data/sample/vectors
      sg=data/sample/networks/sg --output network=data/sample/networks/args metrics=reports/sample/stages/train_args.json
      curves=reports/sample/curves/train_args.json --wildcard network=args --sections args seed
      device --defaults 'sg_feature="raw"'
    deps:
    - data/sample/spans
    - data/sample/names
    - data/sample/vectors
    - data/sample/networks/sg
    - data/sample/code/train_network.txt
    params:
    - presets.sample.args
    - seed
    - device
    outs:
    - data/sample/networks/args
    metrics:
    - reports/sample/stages/train_args.json
    plots:
    - reports/sample/curves/train_args.json:
        x: epoch
  train_attr:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample train_attr --module train_network
      --threads 1 --input spans=data/sample/spans names=data/sample/names vectors=data/sample/vectors
      sg=data/sample/networks/sg --output network=data/sample/networks/attr metrics=reports/sample/stages/train_attr.json
      curves=reports/sample/curves/train_attr.json --wildcard network=attr --sections attr seed
      device --defaults 'sg_feature="raw"'
    deps:
    - data/sample/spans
    - data/sample/names
    - data/sample/vectors
    - data/sample/networks/sg
    - data/sample/code/train_network.txt
    params:
    - presets.sample.attr
    - seed
    - device
    outs:
    - data/sample/networks/attr
    metrics:
    - reports/sample/stages/train_attr.json
    plots:
    - reports/sample/curves/train_attr.json:
        x: epoch
  train_bridge-sample:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample train_bridge-sample --module
      train_bridge --threads 1 --input examples=data/sample/examples/sample.parquet vectors=data/sample/vectors
      --output network=data/sample/networks/bridge-sample metrics=reports/sample/stages/train_bridge-sample.json
      curves=reports/sample/curves/train_bridge-sample.json --wildcard subject=sample --sections
      bridge seed device --defaults bridge_graphs
    deps:
    - data/sample/examples/sample.parquet
    - data/sample/vectors
    - data/sample/code/train_bridge.txt
    params:
    - presets.sample.bridge
    - seed
    - device
    outs:
    - data/sample/networks/bridge-sample
    metrics:
    - reports/sample/stages/train_bridge-sample.json
    plots:
    - reports/sample/curves/train_bridge-sample.json:
        x: epoch
  train_cat:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample train_cat --module train_network
      --threads 1 --input spans=data/sample/spans names=data/sample/names vectors=data/sample/vectors
      sg=data/sample/networks/sg --output network=data/sample/networks/cat metrics=reports/sample/stages/train_cat.json
      curves=reports/sample/curves/train_cat.json --wildcard network=cat --sections cat seed
      device --defaults 'sg_feature="raw"'
    deps:
    - data/sample/spans
    - data/sample/names
    - data/sample/vectors
    - data/sample/networks/sg
    - data/sample/code/train_network.txt
    params:
    - presets.sample.cat
    - seed
    - device
    outs:
    - data/sample/networks/cat
    metrics:
    - reports/sample/stages/train_cat.json
    plots:
    - reports/sample/curves/train_cat.json:
        x: epoch
  train_cbow-sample:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample train_cbow-sample --module
      train_cbow --threads 1 --input pairs=data/sample/corpus/nli-sample.parquet vectors=data/sample/vectors
      --output network=data/sample/networks/cbow-sample metrics=reports/sample/stages/train_cbow-sample.json
      curves=reports/sample/curves/train_cbow-sample.json --wildcard subject=sample --sections
      cbow seed device
    deps:
    - data/sample/corpus/nli-sample.parquet
    - data/sample/vectors
    - data/sample/code/train_cbow.txt
    params:
    - presets.sample.cbow
    - seed
    - device
    outs:
    - data/sample/networks/cbow-sample
    metrics:
    - reports/sample/stages/train_cbow-sample.json
    plots:
    - reports/sample/curves/train_cbow-sample.json:
        x: epoch
  train_generator:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample train_generator --module train_generator
      --threads 1 --input pairs=data/sample/examples/generator.parquet word_lists=data/sample/corpus/word-lists.json
      --output model=data/sample/models/generator metrics=reports/sample/stages/train_generator.json
      curves=reports/sample/curves/train_generator.json --sections generator seed device
    deps:
    - data/sample/examples/generator.parquet
    - data/sample/corpus/word-lists.json
    - data/sample/code/train_generator.txt
    params:
    - presets.sample.generator
    - seed
    - device
    outs:
    - data/sample/models/generator
    metrics:
    - reports/sample/stages/train_generator.json
    plots:
    - reports/sample/curves/train_generator.json:
        x: epoch
  train_graph_mrs:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample train_graph_mrs --module train_graph_mrs
      --threads 1 --input corpus=data/sample/corpus/mrs.parquet --output network=data/sample/networks/graph-mrs
      metrics=reports/sample/stages/train_graph_mrs.json curves=reports/sample/curves/train_graph_mrs.json
      --sections graph_mrs seed device
    deps:
    - data/sample/corpus/mrs.parquet
    - data/sample/code/train_graph_mrs.txt
    params:
    - presets.sample.graph_mrs
    - seed
    - device
    outs:
    - data/sample/networks/graph-mrs
    metrics:
    - reports/sample/stages/train_graph_mrs.json
    plots:
    - reports/sample/curves/train_graph_mrs.json:
        x: epoch
  train_joint-amr:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample train_joint-amr --module train_joint
      --threads 1 --input word_lists=data/sample/corpus/word-lists.json gold=data/sample/examples/gold.json
      --output network=data/sample/networks/amr metrics=reports/sample/stages/train_joint-amr.json
      curves=reports/sample/curves/train_joint-amr.json --wildcard subject=amr section=joint
      --sections joint seed device
    deps:
    - data/sample/corpus/word-lists.json
    - data/sample/examples/gold.json
    - data/sample/code/train_joint.txt
    params:
    - presets.sample.joint
    - seed
    - device
    outs:
    - data/sample/networks/amr
    metrics:
    - reports/sample/stages/train_joint-amr.json
    plots:
    - reports/sample/curves/train_joint-amr.json:
        x: epoch
  train_matcher-sample:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample train_matcher-sample --module
      train_matcher --threads 1 --input pairs=data/sample/corpus/nli-sample.parquet readings=data/sample/examples/readings-sample.arrow
      graphs=data/sample/examples/graphs-sample.parquet --output network=data/sample/networks/matcher-sample
      metrics=reports/sample/stages/train_matcher-sample.json curves=reports/sample/curves/train_matcher-sample.json
      --wildcard subject=sample --sections matcher seed device
    deps:
    - data/sample/corpus/nli-sample.parquet
    - data/sample/examples/readings-sample.arrow
    - data/sample/examples/graphs-sample.parquet
    - data/sample/code/train_matcher.txt
    params:
    - presets.sample.matcher
    - seed
    - device
    outs:
    - data/sample/networks/matcher-sample
    metrics:
    - reports/sample/stages/train_matcher-sample.json
    plots:
    - reports/sample/curves/train_matcher-sample.json:
        x: epoch
  train_nargs:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample train_nargs --module train_network
      --threads 1 --input spans=data/sample/spans names=data/sample/names vectors=data/sample/vectors
      sg=data/sample/networks/sg --output network=data/sample/networks/nargs metrics=reports/sample/stages/train_nargs.json
      curves=reports/sample/curves/train_nargs.json --wildcard network=nargs --sections nargs
      seed device --defaults 'sg_feature="raw"'
    deps:
    - data/sample/spans
    - data/sample/names
    - data/sample/vectors
    - data/sample/networks/sg
    - data/sample/code/train_network.txt
    params:
    - presets.sample.nargs
    - seed
    - device
    outs:
    - data/sample/networks/nargs
    metrics:
    - reports/sample/stages/train_nargs.json
    plots:
    - reports/sample/curves/train_nargs.json:
        x: epoch
  train_sg:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample train_sg --module train_network
      --threads 1 --input spans=data/sample/spans names=data/sample/names vectors=data/sample/vectors
      --output network=data/sample/networks/sg metrics=reports/sample/stages/train_sg.json curves=reports/sample/curves/train_sg.json
      --wildcard network=sg --sections sg seed device
    deps:
    - data/sample/spans
    - data/sample/names
    - data/sample/vectors
    - data/sample/code/train_network.txt
    params:
    - presets.sample.sg
    - seed
    - device
    outs:
    - data/sample/networks/sg
    metrics:
    - reports/sample/stages/train_sg.json
    plots:
    - reports/sample/curves/train_sg.json:
        x: epoch
  train_srl-srl:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample train_srl-srl --module train_srl
      --threads 1 --input corpus=data/sample/corpus/srl.parquet --output model=data/sample/models/srl
      metrics=reports/sample/stages/train_srl-srl.json curves=reports/sample/curves/train_srl-srl.json
      --wildcard subject=srl --sections srl seed device
    deps:
    - data/sample/corpus/srl.parquet
    - data/sample/code/train_srl.txt
    params:
    - presets.sample.srl
    - seed
    - device
    outs:
    - data/sample/models/srl
    metrics:
    - reports/sample/stages/train_srl-srl.json
    plots:
    - reports/sample/curves/train_srl-srl.json:
        x: epoch
  train_srl-srl-thesis:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample train_srl-srl-thesis --module
      train_srl_thesis --threads 1 --input corpus=data/sample/corpus/srl.parquet vectors=data/sample/vectors
      --output model=data/sample/models/srl-thesis metrics=reports/sample/stages/train_srl-srl-thesis.json
      curves=reports/sample/curves/train_srl-srl-thesis.json --wildcard subject=srl-thesis --sections
      srl_thesis seed device
    deps:
    - data/sample/corpus/srl.parquet
    - data/sample/vectors
    - data/sample/code/train_srl_thesis.txt
    params:
    - presets.sample.srl_thesis
    - seed
    - device
    outs:
    - data/sample/models/srl-thesis
    metrics:
    - reports/sample/stages/train_srl-srl-thesis.json
    plots:
    - reports/sample/curves/train_srl-srl-thesis.json:
        x: epoch
  train_tagger:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample train_tagger --module train_tagger
      --threads 1 --input catalogue=data/sources.yaml files=data/sample-corpus/srl-train.conllu
      files=data/sample-corpus/srl-dev.conllu files=data/sample-corpus/srl-test.conllu --output
      tagger=data/sample/networks/tagger metrics=reports/sample/stages/train_tagger.json curves=reports/sample/curves/train_tagger.json
      --sections pos_corpora seed device
    deps:
    - data/sources.yaml
    - data/sample-corpus/srl-train.conllu
    - data/sample-corpus/srl-dev.conllu
    - data/sample-corpus/srl-test.conllu
    - data/sample/code/train_tagger.txt
    params:
    - presets.sample.pos_corpora
    - seed
    - device
    outs:
    - data/sample/networks/tagger
    metrics:
    - reports/sample/stages/train_tagger.json
    plots:
    - reports/sample/curves/train_tagger.json:
        x: epoch
  train_transition-dmrs:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample train_transition-dmrs --module
      train_transition --threads 1 --input corpus=data/sample/corpus/mrs.parquet tagger=data/sample/networks/tagger
      vectors=data/sample/vectors --output model=data/sample/models/dmrs metrics=reports/sample/stages/train_transition-dmrs.json
      curves=reports/sample/curves/train_transition-dmrs.json --wildcard subject=dmrs --sections
      dmrs seed device
    deps:
    - data/sample/corpus/mrs.parquet
    - data/sample/networks/tagger
    - data/sample/vectors
    - data/sample/code/train_transition.txt
    params:
    - presets.sample.dmrs
    - seed
    - device
    outs:
    - data/sample/models/dmrs
    metrics:
    - reports/sample/stages/train_transition-dmrs.json
    plots:
    - reports/sample/curves/train_transition-dmrs.json:
        x: epoch
  train_transition-eds:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample train_transition-eds --module
      train_transition --threads 1 --input corpus=data/sample/corpus/mrs.parquet tagger=data/sample/networks/tagger
      vectors=data/sample/vectors --output model=data/sample/models/eds metrics=reports/sample/stages/train_transition-eds.json
      curves=reports/sample/curves/train_transition-eds.json --wildcard subject=eds --sections
      eds seed device
    deps:
    - data/sample/corpus/mrs.parquet
    - data/sample/networks/tagger
    - data/sample/vectors
    - data/sample/code/train_transition.txt
    params:
    - presets.sample.eds
    - seed
    - device
    outs:
    - data/sample/models/eds
    metrics:
    - reports/sample/stages/train_transition-eds.json
    plots:
    - reports/sample/curves/train_transition-eds.json:
        x: epoch
  train_transition-transition-amr:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample train_transition-transition-amr
      --module train_transition --threads 1 --input corpus=data/sample/aligned.parquet tagger=data/sample/networks/tagger
      vectors=data/sample/vectors --output model=data/sample/models/transition-amr metrics=reports/sample/stages/train_transition-transition-amr.json
      curves=reports/sample/curves/train_transition-transition-amr.json --wildcard subject=transition-amr
      --sections transition_amr seed device
    deps:
    - data/sample/aligned.parquet
    - data/sample/networks/tagger
    - data/sample/vectors
    - data/sample/code/train_transition.txt
    params:
    - presets.sample.transition_amr
    - seed
    - device
    outs:
    - data/sample/models/transition-amr
    metrics:
    - reports/sample/stages/train_transition-transition-amr.json
    plots:
    - reports/sample/curves/train_transition-transition-amr.json:
        x: epoch
  vectors:
    cmd: env PYTHONHASHSEED=0 python -m damr.pipeline run sample vectors --module vectors --threads
      1 --output vectors=data/sample/vectors --sections vectors seed
    deps:
    - data/sample/code/vectors.txt
    params:
    - presets.sample.vectors
    - seed
    outs:
    - data/sample/vectors
