# dvc.lock decides what is up to date, and file times are set to agree with it before each run.
# So Snakemake must go by those times alone.
rerun-triggers: [mtime]
max-checksum-file-size: 0
ignore-incomplete: true
nolock: true  # the Snakefile locks the folder itself, with a lock that a kill cannot leave behind
scheduler: greedy  # goes by priority, and starts no solver
