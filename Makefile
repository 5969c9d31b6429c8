# Each target does its own set-up, in .venv. It needs Python 3.11+, make and a C compiler.

SUITABLE := import sys; sys.exit(sys.version_info < (3, 11))
# The system's Python comes first if it can build: it is optimised, and one from pyenv is not.
SYSTEM := $(shell test -x /usr/bin/python3-config && /usr/bin/python3 -c 'import ensurepip' \
	2>/dev/null && echo /usr/bin/python3)
PYTHON ?= $(shell for name in $(SYSTEM) python3 python3.14 python3.13 python3.12 python3.11 \
	python3.15; do \
	$$name -c '$(SUITABLE)' 2>/dev/null && echo $$name && break; done)
# Many tests wait for a server or a clock, so there is work for one process more than the cores.
WORKERS ?= $(shell expr $$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN) + 1)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
SANITIZED := sh tools/sanitized.sh $(BIN)/python
BENCH := $(BIN)/pytest --quiet --benchmark-columns=median,iqr,rounds --benchmark-sort=name
CYTHON := $(wildcard hulkcore/*/[!_]*.pyx hulkcore/*/[!_]*.pxd hulkcore/epic/*.pyx)
COMPILED := $(CYTHON) $(wildcard hulkcore/kernels/*.h hulkcore/kernels/*.py hulkcore/kernels/*.pyi \
	hulkcore/rules/*.py hulkcore/rules/*/*.py hulkcore/search/*.py hulkcore/search/*/*.py \
	tools/translate/*.py) setup.py

# The tests start hundreds of processes, which must not each compile what they import.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help build dev serve test lint check-install check soak sanitize fuzz bench bench-server clean

help:
	@sed -n 's/^\([a-z-]*\):.*## /make \1\t/p' Makefile

build: .venv/built .venv/required ## Install into .venv, and compile what has changed

# The packages are installed while the compiler works.
dev:
	@$(MAKE) --no-print-directory --silent --jobs=2 build .venv/has-dev

serve: build ## Serve the game and its API on http://127.0.0.1:8000; flags go in ARGS="--port 9000"
	exec $(BIN)/hulkcore serve $(ARGS)

test: dev ## Run the tests; ARGS=--thorough runs their full samples, as CI does
	$(BIN)/pytest -n $(WORKERS) --dist worksteal $(ARGS)

lint: dev ## Run the linters and the type checkers; those of the client need npm
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PATH="$(BIN):$$PATH" cython-lint $(CYTHON)
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	sh tools/web/check.sh

check-install: .venv/has-dev ## Build an sdist and a wheel, and use the wheel elsewhere
	sh tools/check_install.sh "$(CURDIR)/$(BIN)/python"

check: ARGS += --thorough
check: lint test check-install ## The linters, the thorough tests and the wheel

soak: dev ## Check 2,000 random games of each mission under each rule set
	$(BIN)/python -m tests.harness $(ARGS)

sanitize: dev ## Play under AddressSanitizer and UBSan; the harness's flags go in ARGS
	$(SANITIZED) -m tests.harness.native
	$(SANITIZED) -m tests.harness --games 20 $(ARGS)

fuzz: dev .venv/has-fuzz ## Fuzz the readers; ARGS="records --seconds 600", SANITIZE=1
	$(if $(SANITIZE),$(SANITIZED),$(BIN)/python) -m tests.fuzz $(ARGS)

bench: dev .venv/has-bench ## Measure the engine, as ratios to OpenSpiel
	$(BENCH) benchmarks --ignore=benchmarks/server -m "not strength" $(ARGS)

bench-server: dev .venv/has-bench ## Measure the server, on SQLite and PostgreSQL
	$(BENCH) benchmarks/server $(ARGS)

clean: ## Remove .venv and everything built
	rm -rf .venv build dist *.egg-info hulkcore/*/*.so hulkcore/*/_structs.pxd hulkcore/rules/_compiled.pyx

.venv/ready: pyproject.toml
	@test -n "$(PYTHON)" || { echo "hulkcore needs Python 3.11 or newer; name it with PYTHON=..."; exit 1; }
	$(PYTHON) -m venv .venv
	$(INSTALL) "setuptools>=77" "Cython>=3.1,<4"
	touch $@

.venv/required: .venv/ready
	$(BIN)/python tools/requirements.py > $@.txt
	$(INSTALL) --requirement $@.txt
	touch $@

.venv/installed: .venv/ready
	@echo "Compiling hulkcore. This takes a minute or two."
	$(INSTALL) --no-build-isolation --no-deps --editable .
	touch $@ .venv/built

.venv/built: $(COMPILED) | .venv/installed
	@test $@ -nt $(lastword $(shell ls -tr $(COMPILED))) || $(BIN)/python setup.py --quiet build_ext --inplace
	touch $@

# An extra's packages alone: installing the project with its extra would compile it again.
.venv/has-%: .venv/required
	$(BIN)/python tools/requirements.py $* > $@.txt
	$(INSTALL) --requirement $@.txt
	touch $@
