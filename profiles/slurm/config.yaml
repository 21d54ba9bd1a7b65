# snakemake --profile profiles/slurm; see docs/scale.md. `runtime` is in minutes.
executor: slurm
jobs: 50
latency-wait: 60
retries: 2  # with twice, then three times the memory and time; a training goes on where it stopped
default-resources:
  # slurm_account: yours
  # slurm_partition: yours
  mem_mb: attempt * 6000
  runtime: attempt * 120
# Each log ends with its job's time and memory. On `public`, a mirror has a sixth of Bio. The whole
# corpus makes four times the words to train on, so the AMR stages ask for about 3 times the memory
# and 12 times the time that it took there, and the others for 1.5 and 3 times.
set-resources:
  ingest_word_lists: &light {mem_mb: attempt * 2000, runtime: attempt * 40}
  ingest_amr: *light
  held_out: *light
  ingest_rolesets: *light
  ingest_joint: *light
  ingest_nli: *light
  ingest_srl: *light
  identify_spans: *light
  names: *light
  gather_parser: *light
  construct: *light
  score_amr: *light
  convert_graphs: *light
  score_nli: *light
  study: *light
  vectors: *light
  train_sg: &tagger {mem_mb: attempt * 4000, runtime: attempt * 60}
  train_attr: *tagger
  train_cat: *tagger
  train_args: {mem_mb: attempt * 8400, runtime: attempt * 120}
  train_nargs: {mem_mb: attempt * 10400, runtime: attempt * 180}
  train_joint: {mem_mb: attempt * 12000, runtime: attempt * 600}
  dump_amr: *light
  parse_shard: *light
  dump_model: *light
  dump_nli: {mem_mb: attempt * 2200, runtime: attempt * 60}
  dump_matcher: {mem_mb: attempt * 2200, runtime: attempt * 75}
  find_nodes: *light
  read_pairs: {mem_mb: attempt * 3000, runtime: attempt * 120}
  compress_nli: *light
  train_cbow: *light
  train_bridge: {mem_mb: attempt * 3000, runtime: attempt * 90}
  classify_cbow: *light
  classify_bridge: *light
  ingest_mrs: *light
  ceiling_mrs: *light
  ceiling_graph_mrs: *light
  score_graph_mrs: *light
  train_graph_mrs: {mem_mb: attempt * 6000, runtime: attempt * 180}
  train_tagger: *light
  train_transition: {mem_mb: attempt * 10000, runtime: attempt * 240}
  score_mrs: {mem_mb: attempt * 2800, runtime: attempt * 15}
  parse_transition_amr: *light
  # The memory of this one is a guess.
  train_srl: {mem_mb: attempt * 8000, runtime: attempt * 120}
