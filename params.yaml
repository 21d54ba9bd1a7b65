# Every key and its default: docs/params.md. A section that is left out keeps its defaults.
preset: sample  # one of `presets`; after changing it, `dvc repro` needs `damr sync`
seed: 1
device: auto  # auto, cpu, cuda or cuda:N

construct:
  threshold: 0.55  # a less likely relation is kept only to connect the graph; retrains nothing

score:
  resamples: 1000  # for the bootstrap intervals

# A preset picks corpora and model sizes, and writes to data/<preset>/ and reports/<preset>/.
presets:
  # A tiny model-labelled corpus, for a first run with no network. Its scores are not results.
  sample:
    amr_corpora: [sample]
    nli_corpora: [sample]
    srl_corpora: [sample]
    mrs_corpora: [sample]
    pos_corpora: [sample]
    joint: {encoder: random, hidden: 48, layers: 1, epochs: 15, batch_tokens: 150, learning_rate: 0.008}
    vectors: {source: random, dimensions: 32}
    sg: {hidden: 48, layers: 1, epochs: 15, batch_tokens: 100, learning_rate: 0.01}
    args: {hidden: 32, layers: 1, epochs: 10, batch_tokens: 100, learning_rate: 0.01}
    nargs: {hidden: 32, layers: 1, epochs: 10, batch_tokens: 100, learning_rate: 0.01}
    attr: {hidden: 16, layers: 1, epochs: 5, batch_tokens: 100, learning_rate: 0.01}
    cat: {hidden: 16, layers: 1, epochs: 5, batch_tokens: 100, learning_rate: 0.01}
    matcher_parser: own
    matcher_reader: {encoder: random, int8: false}
    matcher: {hidden: 32, epochs: 5, batch_tokens: 200, learning_rate: 0.01, dropout: 0.1}
    bridge: {features: 1-1-111-111-11, hidden: 32, classifier_hidden: 32, epochs: 5, batch_tokens: 300, learning_rate: 0.01, dropout: 0.1}
    cbow: {hidden: 32, classifier_hidden: 32, epochs: 5, batch_tokens: 300, learning_rate: 0.01, dropout: 0.1}
    srl: {encoder: random, hidden: 32, layers: 1, epochs: 12, batch_tokens: 150, learning_rate: 0.01}
    srl_thesis: {hidden: 32, epochs: 20, batch_tokens: 60, learning_rate: 0.008}
    graph_mrs: {encoder: random, hidden: 32, layers: 1, epochs: 20, batch_tokens: 60, learning_rate: 0.008}
    eds: &tiny {hidden: 48, layers: 1, epochs: 20, batch_tokens: 30, learning_rate: 0.01}
    dmrs: *tiny
    transition_amr: {<<: *tiny, epochs: 10, batch_tokens: 100}
    generator: {base: random, adapter_rank: 16, epochs: 4, learning_rate: 0.005}
    generator_score: {limit: 5, candidates: 2}
    studies:
      decoders:
        - {model: amr, name: greedy, construct: {decoder: greedy}}
        - {model: amr, name: spanning, construct: {decoder: spanning}}

  # Free corpora from data/sources.yaml: downloaded, or read from $DAMR_DATA_MIRROR.
  public:
    takes: about 6 hours on two cores, and its target amr about 3
    amr_corpora: [little-prince, bio, qald9, scout]
    joint_corpora: [wiser, dictionary, written, msrp, sts, sts3k, speeches, cola, arguments, fallacies]
    nli_corpora: {sick: {}, snli: {limit: 55000}}
    srl_corpora: [ewt]
    mrs_corpora: [redwoods]
    pos_corpora: [ewt]
    word_lists: true
    unlabelled:
      mrs_corpora: {redwoods: {limit: 2000}}
      srl_corpora: {ewt: {limit: 500}}
    variants:  # each becomes models/amr-<name>
      frozen: &frozen
        encoder_layers: 8
        int8: true
        hidden: 192
        dropout: 0.2
        batch_tokens: 400
        epochs: 5
        weights: &mixed {little-prince: 2, bio: 1.5, wiser: 2, dictionary: 1.5, written: 1.5,
                         sts: 0.5, sts3k: 0.5, speeches: 0.6, cola: 0.6, arguments: 0.6, fallacies: 0.6}
        closing_weights: {<<: *mixed, msrp: 0.7}
      fast:  # the ready amr-fast
        distilled: true
        encoder: sentence-transformers/all-MiniLM-L6-v2
        encoder_layers: 6
        tuned_layers: 6
        adapter_rank: 32
        int8: true
        dropout: 0.1
        batch_tokens: 400
        epochs: 7
        learning_rate: 0.0008
        encoder_learning_rate: 0.001
        unlabelled_per_epoch: 900
        weights: {bio: 1, wiser: 1.3, dictionary: 0.7, msrp: 0.35,
                  sts: 0.2, sts3k: 0.2, speeches: 0.2, cola: 0.25, arguments: 0.3, fallacies: 0.3}
        closing_weights: {bio: 1.3, wiser: 1.5, written: 0.6, msrp: 0.15}
    joint:  # the ready model
      <<: *frozen
      start_from: frozen
      teacher: frozen
      tuned_layers: 8
      adapter_rank: 16
      threads: 2
      epochs: 4
      learning_rate: 0.0006
      encoder_learning_rate: 0.0006
      unlabelled_per_epoch: 700
      weights: {bio: 0.8, wiser: 1.3, dictionary: 0.7, msrp: 0.33,
                sts: 0.18, sts3k: 0.18, speeches: 0.2, cola: 0.2, arguments: 0.25, fallacies: 0.25}
      closing_weights: {bio: 1, wiser: 1.5, written: 0.6, msrp: 0.12}
    vectors: {source: encoder}  # or {source: glove, glove_file: PATH}
    sg: {hidden: 128, epochs: 16, batch_tokens: 400}
    args: {hidden: 96, epochs: 20, dropout: 0.25}
    nargs: {hidden: 96, epochs: 14, dropout: 0.25}
    attr: {hidden: 96, epochs: 20, dropout: 0.25}
    cat: {hidden: 64, epochs: 15}
    matcher_parser_for: {snli: amr-fast}  # in half the time of the ready amr
    bridge: {features: 1-0-111-111-11, with_cbow: true}
    graph_mrs: {start_from: amr, epochs: 6, batch_tokens: 500, learning_rate: 0.0016, dropout: 0.15}
    eds: {epochs: 5}
    dmrs: {epochs: 5}
    srl: {int8: true, epochs: 8, batch_tokens: 2000, propbank: 0.25}  # the ready srl
    transition_amr: {hidden: 128, epochs: 30, batch_tokens: 250, dropout: 0.3}
    generator_parser: amr  # the ready one, so that `generator` needs no other training
    generator_text:
      mrs_corpora: [redwoods]
      srl_corpora: [ewt]
      nli_corpora: {mnli: {limit: 7000}, snli: {limit: 300}}
      without_nli: [sick]
      most_words: 14
      limit: 8000
    generator:
      epochs: 5
      weights: {little-prince: 0.4, wiser: 0.5, qald9: 0.5, dictionary: 0.3, bio: 0, cola: 0,
                written: 0.35, parsed-text: 0.28, msrp: 0.09, sts: 0.08, sts3k: 0.15,
                speeches: 0.13, arguments: 0.07, fallacies: 0.17}
      closing_weights: {little-prince: 1, wiser: 1.3, qald9: 1.3, dictionary: 0.5,
                        written: 0.6, parsed-text: 0.25, msrp: 0.04, sts: 0, sts3k: 0.07,
                        speeches: 0.04, arguments: 0, fallacies: 0.1}
    generator_score: {corpora: [little-prince, wiser, qald9]}
    run_studies: []  # names from below; without this line, all of them
    studies:
      threshold:
        - {model: amr, name: "0.55", splits: [dev], construct: {threshold: 0.55}}
        - {model: amr, name: "0.35", splits: [dev], construct: {threshold: 0.35}}
        - {model: amr, name: "0.75", splits: [dev], construct: {threshold: 0.75}}
        - {model: amr, name: "0.55, spanning", splits: [dev], construct: {decoder: spanning}}
      # Without Bio, and with half the epochs after SG, a parser trains in minutes.
      domain:
        - {model: amr-thesis, name: all corpora}
        - &quick {model: amr-thesis, name: without Bio, thesis_leave_out: [bio],
                  args: {epochs: 10}, nargs: {epochs: 7}, attr: {epochs: 10}, cat: {epochs: 8}}
      sg-feature:
        - {<<: *quick, name: raw}
        - {<<: *quick, name: corrected, sg_feature: corrected}
        - {<<: *quick, name: forced, sg_feature: forced}
        - {<<: *quick, name: hard tags, sg_feature: hard}
      likelihood:
        - {<<: *quick, name: word}
        - {<<: *quick, name: sentence, sg: {likelihood: sentence}}
      seeds:
        - {<<: *quick, seeds: [1, 2, 3]}
      graph-sick:
        - {model: matcher-sick, name: without the graph, seeds: [1, 2, 3], matcher: {graph: false}}
        - {model: matcher-sick, name: with the graph, seeds: [1, 2, 3]}
      graph-snli:
        - {model: matcher-snli, name: without the graph, seeds: [1, 2, 3], matcher: {graph: false}}
        - {model: matcher-snli, name: with the graph, seeds: [1, 2, 3]}
      graph-or-words:
        - {model: bridge-sick, name: 1-0-000-000-00, seeds: [1, 2, 3], bridge: &words {features: 1-0-000-000-00, with_cbow: false}}
        - {model: bridge-sick, name: 1-1-111-111-11, seeds: [1, 2, 3], bridge: &all {features: 1-1-111-111-11, with_cbow: false}}
      ablation:
        - {model: cbow-sick, name: CBOW Projected}
        - {model: bridge-sick, name: 1-0-000-000-00, bridge: *words}
        - {model: bridge-sick, name: 1-0-111-000-00, bridge: {<<: *all, features: 1-0-111-000-00}}
        - {model: bridge-sick, name: 1-1-100-100-10, bridge: {<<: *all, features: 1-1-100-100-10}}
        - {model: bridge-sick, name: 1-1-111-111-11, bridge: *all}
        - {model: bridge-sick, name: 1-0-111-111-11 and CBOW}
        - {model: bridge-sick, name: graph encoder, bridge: {<<: *all, encoder: graph, rows: 2}}
      rows:
        - {model: bridge-sick, name: "1"}
        - {model: bridge-sick, name: "2", bridge: {rows: 2}}
        - {model: bridge-sick, name: "3", bridge: {rows: 3}}
        - {model: bridge-sick, name: "4", bridge: {rows: 4}}
        - {model: bridge-sick, name: "5", bridge: {rows: 5}}
      snli:
        - {model: cbow-snli, name: CBOW Projected}
        - {model: bridge-snli, name: bridge and CBOW}
      snli-graph:
        - {model: bridge-snli, name: graph encoder and CBOW, bridge: {encoder: graph, epochs: 10}}
      mnli:  # needs `mnli: {limit: 10000}` in nli_corpora
        - {model: cbow-mnli, name: CBOW Projected}
        - {model: bridge-mnli, name: bridge and CBOW}
      parsers-by-nli:
        - {model: bridge-sick, name: DAMRs}
        - {model: bridge-sick, name: graphs, bridge_graphs: true}
        - {<<: *quick, model: bridge-sick, name: "graphs, parser without Bio", bridge_graphs: true}
      linearisations:
        - {model: dmrs, name: TD lex, splits: [dev], dmrs: {<<: &part {sentences: 4000, epochs: 4}, decoder: soft, linearisation: top-down, lexicalised: true}}
        - {model: dmrs, name: TD unlex, splits: [dev], dmrs: {<<: *part, decoder: soft, linearisation: top-down}}
        - {model: dmrs, name: AE lex, splits: [dev], dmrs: {<<: *part, decoder: soft, lexicalised: true}}
        - {model: dmrs, name: AE unlex, splits: [dev], dmrs: {<<: *part, decoder: soft}}
      attention:
        - {model: dmrs, name: TD soft, splits: [dev], dmrs: {<<: *part, decoder: soft, linearisation: top-down}}
        - {model: dmrs, name: TD hard, splits: [dev], dmrs: {<<: *part, decoder: hard, linearisation: top-down}}
        - {model: dmrs, name: AE hard, splits: [dev], dmrs: {<<: *part, decoder: hard}}
        - {model: dmrs, name: AE stack, splits: [dev], dmrs: *part}
      pretrained-dmrs:
        - {model: dmrs, name: RoBERTa, dmrs: &roberta {encoder: FacebookAI/roberta-base, int8: true, epochs: 6}}
      pretrained-eds:
        - {model: eds, name: RoBERTa, eds: {<<: *roberta, epochs: 10}}
      srl-features:
        - {model: srl-thesis, name: "W,C", srl_thesis: {epochs: 3, features: "W,C"}}
        - {model: srl-thesis, name: + P, srl_thesis: {epochs: 3, features: "W,C,P"}}
        - {model: srl-thesis, name: "+ HP,DR", srl_thesis: {epochs: 3, features: "W,C,P,HP,DR"}}
        - {model: srl-thesis, name: + GP, srl_thesis: {epochs: 3, features: "W,C,P,HP,DR,GP"}}
        - {model: srl-thesis, name: TW for W, srl_thesis: {epochs: 3, features: "TW,C,P,HP,DR,GP"}}
        - {model: srl-thesis, name: LP5 for GP, srl_thesis: {epochs: 3}}

  # Your own files. What is left out takes the defaults, which suit a corpus of public's size.
  # mine:
  #   amr_corpora:
  #     ldc: {release: ../LDC2020T02}
  #     notes: {train: corpora/train.amr, dev: corpora/dev.amr, test: corpora/test.amr}
  #   nli_corpora: [sick]
  # To fine-tune, to evaluate a model or to list names, see docs/how-to.md.
