PYTHON ?= $(firstword $(foreach name,python3 python3.13 python3.12 python3.11 python,\
	$(shell $(name) -c 'import sys; assert sys.version_info >= (3, 11); print("$(name)")' 2>/dev/null)))
VENV ?= .venv
BIN = $(VENV)/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e
BENCHMARKS = pictures move undos scale everything history invitation inline pairing crowd pars busy load overload names duels solver reviews puzzles sockets race race_bytes club page

.PHONY: setup live run web test lint bench soak

run: $(VENV)/.for-run
	@exec $(BIN)/labyrinth

setup: $(VENV)/.for-run
	@exec $(BIN)/labyrinth setup

live: $(VENV)/.for-run
	@exec $(BIN)/labyrinth doctor --live

web: $(VENV)/.for-run
	@exec $(BIN)/labyrinth web $(ARGS)

# More workers than cores pay, since many tests wait on a process or a timer.
# Bytecode is always kept, since tests start the program again and again.
test: $(VENV)/.for-dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -n 4 --dist worksteal $(ARGS)

lint: $(VENV)/.for-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	bash .ci/lint-page

# Every benchmark runs, whichever miss. `make bench BENCHMARKS=move` runs one.
bench: $(VENV)/.for-bench
	@missed=0; for name in $(BENCHMARKS); do \
		echo "== $$name"; $(BIN)/python -m tests.benchmarks.$$name || missed=1; \
	done; exit $$missed

soak: $(VENV)/.for-dev
	KILLS=200 $(BIN)/pytest -q tests/faults/test_kills.py tests/faults/test_web_board.py
	WALK_SEEDS=1-10 WALK_STEPS=300 $(BIN)/pytest -q tests/web/static/test_walk.py

$(VENV)/.for-run: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing into $(VENV)" >&2
	@$(INSTALL) '.[postgres]' >&2
	@touch $@

$(VENV)/.for-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[dev]'
	@touch $@

$(VENV)/.for-bench: $(VENV)/.for-dev
	$(INSTALL) '.[bench]'
	@touch $@

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "Python 3.11 or later is needed" >&2; exit 1; }
	@$(PYTHON) -m venv $(VENV)
