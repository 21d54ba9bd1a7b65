# make                                  set up .venv and run the sample
# make public [TARGET=amr|nli|srl|mrs]  run on the public corpora
# make ready                            pack the public run's ready models
# make test                             lint, check types and run the tests
# make ui                               open the runs in MLflow

PYTHON ?= python3
VENV ?= .venv
CORES ?= all
TARGET ?= all
# Whether to install PyTorch's CUDA build. Say CUDA=yes on the login node of a GPU cluster.
CUDA ?= $(shell nvidia-smi -L >/dev/null 2>&1 && echo yes || echo no)
PORT ?= 5000
MLFLOW_TRACKING_URI ?= sqlite:///mlflow.db

ifneq ($(wildcard pipeline_src),)
BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed
else  # a folder from `damr init` uses the environment that damr is installed in
BIN := $(shell dirname "$$(command -v damr)")
endif

.PHONY: run public ready test lint ui install

SNAKEMAKE = $(BIN)/snakemake $(TARGET) --cores $(CORES) --quiet host reason

run: install
	$(SNAKEMAKE)

public: install
	$(SNAKEMAKE) --config preset=public

ready: install
	$(BIN)/python -m damr.ready pack data/public/models

LINT = $(BIN)/ruff check && $(BIN)/ruff format --check && $(BIN)/mypy && $(BIN)/lint-imports

# Side by side, since mypy alone would leave a core idle.
test: install
	($(LINT)) & $(BIN)/pytest --numprocesses 2 --dist loadgroup; tested=$$?; wait $$! && exit $$tested

lint: install
	$(LINT)

ui: install
	@echo 'The runs are at http://127.0.0.1:$(PORT)/#/experiments/1/runs?workflowType=machine_learning'
	MLFLOW_DISABLE_TELEMETRY=true MLFLOW_SERVER_ENABLE_JOB_EXECUTION=false MLFLOW_MODEL_CATALOG_URI= \
	$(BIN)/mlflow ui --backend-store-uri '$(MLFLOW_TRACKING_URI)' --host 127.0.0.1 --port $(PORT) --workers 1

install: $(INSTALLED)

# The tested PyTorch goes first: left to the open range, pip takes the newest, a far larger build.
# On Linux, the usual index has only the CUDA build, of several gigabytes.
# pip would compile on one core. A few packages hold files that do not compile.
$(INSTALLED): pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv $(VENV)
	test '$(CUDA)' != no || $(BIN)/python -m pip install torch==2.13.0 --no-deps --retries 1 \
	    --index-url https://download.pytorch.org/whl/cpu \
	    || echo "PyTorch's index of CPU builds cannot be reached: taking pip's usual build"
	$(BIN)/python -m pip install --no-compile torch==2.13.0
	$(BIN)/python -m pip install --no-compile --editable '.[dev]'
	$(BIN)/python -m compileall -qq -j0 $(VENV)/lib || true
	touch $@
