# make                                  set up .venv and run the sample
# make public [TARGET=amr|nli|srl|mrs]  run on the public corpora
# make test                             lint, check types and run the tests
# make ui                               open the runs in MLflow

PYTHON ?= python3
VENV ?= .venv
CORES ?= all
TARGET ?= all
PORT ?= 5000
MLFLOW_TRACKING_URI ?= sqlite:///mlflow.db

ifneq ($(wildcard pipeline_src),)
BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed
else  # a folder from `damr init` uses the environment that damr is installed in
BIN := $(shell dirname "$$(command -v damr)")
endif

.PHONY: run public test lint ui install

# Snakemake is silent when all is up to date, so the scores are printed from here.
define reproduce
	$(BIN)/snakemake $(TARGET) --cores $(CORES) --quiet host reason --config summary=False $(1:%=preset=%)
	@$(BIN)/python -m damr.stages.workflow finish $(1) --summary
endef

run: install
	$(call reproduce)

public: install
	$(call reproduce,public)

test: lint
	$(BIN)/pytest --numprocesses 2 --dist loadgroup

lint: install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

ui: install
	@echo 'The runs are at http://127.0.0.1:$(PORT)/#/experiments/1/runs?workflowType=machine_learning'
	MLFLOW_DISABLE_TELEMETRY=true MLFLOW_SERVER_ENABLE_JOB_EXECUTION=false MLFLOW_MODEL_CATALOG_URI= \
	$(BIN)/mlflow ui --backend-store-uri '$(MLFLOW_TRACKING_URI)' --host 127.0.0.1 --port $(PORT) --workers 1

install: $(INSTALLED)

# The tested PyTorch goes first: left to the open range, pip takes the newest, a far larger build.
$(INSTALLED): pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install torch==2.13.0
	$(BIN)/python -m pip install --editable '.[dev]'
	touch $@
