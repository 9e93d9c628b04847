PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# The folder that holds locomo/, longmemeval/ and memora/; see docs/benchmarks.md.
DATA ?=
LOCK := uv pip compile pyproject.toml --universal --python-version 3.11 --generate-hashes --no-header --quiet
PLATFORMS := x86_64-manylinux_2_28 aarch64-manylinux_2_28 x86_64-apple-darwin aarch64-apple-darwin
TYPESCRIPT := shared/typescript
HAS_NODE := $(shell command -v node)

.PHONY: install install-dev install-node run demo check test test-quick specs train-pair-model lock

install: .venv/installed
install-dev: .venv/installed-dev
install-node: $(if $(HAS_NODE),$(TYPESCRIPT)/node_modules/.package-lock.json)
	$(if $(HAS_NODE),,@echo "Node is not installed, so the TypeScript client is left out")

.venv/installed: requirements.txt pyproject.toml
	@echo "Installing memobus into .venv (a minute or two, once)"
	@test -x $(BIN)/python || $(PYTHON) -m venv .venv
	@$(PIP) --require-hashes --no-deps -r requirements.txt
	@$(PIP) --no-deps --no-build-isolation --editable .
	@touch $@

.venv/installed-dev: requirements-dev.txt .venv/installed
	@echo "Installing the development tools"
	@$(PIP) --require-hashes --no-deps -r requirements-dev.txt
	@touch $@

$(TYPESCRIPT)/node_modules/.package-lock.json: $(TYPESCRIPT)/package-lock.json
	@echo "Installing the TypeScript client's development tools"
	@cd $(TYPESCRIPT) && npm ci --ignore-scripts --loglevel=error

run: install
	@$(BIN)/memobus up $(ARGS)

demo: install
	@$(BIN)/memobus demo

check: install-dev install-node
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(if $(HAS_NODE),cd $(TYPESCRIPT) && npm run --silent check)

# The tests start many processes, and each would compile the source anew where Python writes no bytecode.
test: install-dev install-node
	@$(BIN)/python -m compileall -q shared/memobus services
	$(BIN)/pytest --numprocesses 2 --dist loadgroup $(ARGS)

# The tests that need no Postgres and no NATS. Without bytecode, pytest would rewrite each module at each run.
test-quick: install-dev install-node
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -m "not servers" --numprocesses 2 --dist worksteal $(ARGS)

# `make bench-recall` runs tests/benchmarks/recall.py, and so on.
bench-%: install-dev
	$(BIN)/python -m tests.benchmarks.$* $(if $(DATA),--data $(DATA)) $(ARGS)

# Rewrites the pair model that ships; see tests/training/README.md. PyTorch stays out of .venv.
train-pair-model: .venv-train/installed
	PYTHONPATH=shared:services .venv-train/bin/python -m tests.training.pair_model $(ARGS)

.venv-train/installed: requirements-train.txt
	@test -x .venv-train/bin/python || $(PYTHON) -m venv .venv-train
	@.venv-train/bin/python -m pip install --quiet --require-hashes --no-deps -r requirements-train.txt
	@touch $@

# Rewrites the API documents, the reference tables and the TypeScript types from the code.
specs: install-dev install-node
	$(BIN)/python -m tests.docs.specs
	$(if $(HAS_NODE),cd $(TYPESCRIPT) && npm run --silent generate)

# Needs uv. Run it after changing a dependency in pyproject.toml.
lock:
	$(LOCK) --group build --output-file requirements.txt
	$(LOCK) --group train --constraint requirements.txt --output-file requirements-train.txt
	$(LOCK) --group build --group dev --all-extras --constraint requirements.txt --output-file requirements-dev.txt
	@echo "Checking that every platform has wheels for requirements.txt"
	@for platform in $(PLATFORMS); do \
		MACOSX_DEPLOYMENT_TARGET=13.0 uv pip install --dry-run --quiet --target .venv/unused --python-platform $$platform \
			--python-version 3.11 --only-binary :all: --no-deps -r requirements.txt || exit 1; \
	done
