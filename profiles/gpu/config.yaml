# snakemake --profile profiles/gpu: a GPU of its own for each job that runs a network.
__use_yte__: true
__definitions__:
  - import torch
cores: all
resources:
  gpu: ?torch.cuda.device_count()
