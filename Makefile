PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test lint bench constraints

play: .venv/playing
	$(BIN)/taisen serve $(OPTIONS)

# Most tests wait on a server or a browser, so four run at once even on two cores. They share one compilation.
test: lint
	$(BIN)/python -c "from taisen.server.runtime.workers import warm_up_games; warm_up_games(with_bots=True)"
	$(BIN)/pytest --numprocesses 4 --dist worksteal

lint: .venv/testing
	$(BIN)/python tools/programs.py
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	@if command -v npm >/dev/null; then \
		$(MAKE) --no-print-directory node_modules && npx biome ci --error-on-warnings && npx tsc; \
	else \
		echo "Skipped Biome and tsc: Node.js is not installed."; test -z "$$CI"; \
	fi

bench: .venv/testing
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[bench]"
	for part in territory producer lab interfaces pages serving; do $(BIN)/python -m benchmarks.$$part || exit; done

# Pins what pyproject.toml resolves to today.
constraints:
	$(PYTHON) -m venv --clear .venv/pinning
	.venv/pinning/bin/pip install --quiet ".[bench]"
	.venv/pinning/bin/pip freeze --exclude taisen > constraints.txt
	rm -r .venv/pinning

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Taisen needs Python 3.11 or later.")'
	$(PYTHON) -m venv .venv

.venv/playing: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	touch $@

.venv/testing: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@ .venv/playing

node_modules: package-lock.json
	npm ci --no-audit --no-fund
	touch $@
