PYTHON ?= python3
BIN := .venv/bin
LOWEST := .venv/lowest
LOWEST_TESTS ?= tests/server/store tests/server/test_launch.py tests/server/runtime/test_nodes.py \
	tests/server/accounts tests/lab tests/test_files.py tests/test_jit.py tests/territory/test_growth.py

# Many container images set this, and then each of the tests' hundreds of processes would parse Taisen anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test compile test-lowest lint lint-python lint-scripts bench constraints

play: .venv/playing
	$(BIN)/taisen serve $(OPTIONS)

# Most tests wait on a server or a browser, so four run at once even on two cores. They share one compilation.
test: .venv/testing
	$(MAKE) --no-print-directory --jobs 3 lint compile
	$(BIN)/pytest --numprocesses 4 --dist worksteal

compile: .venv/testing
	$(BIN)/python -c "from taisen.server.jobs.pool import warm_up_games; warm_up_games(with_bots=True)"

# Installs the lowest versions that pyproject.toml allows, and runs the tests that use the libraries most.
test-lowest: | $(BIN)/pip
	$(BIN)/pip install --quiet uv
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(LOWEST)
	$(BIN)/uv pip install --quiet --python $(LOWEST) --resolution lowest-direct --only-binary :all: \
		--requirements pyproject.toml --extra postgres --extra env --extra openspiel --extra cluster
	$(BIN)/uv pip install --quiet --python $(LOWEST) --editable . hypothesis jsonschema psutil pytest
	NUMBA_CACHE_DIR=$(CURDIR)/$(LOWEST)/cache $(LOWEST)/bin/pytest $(LOWEST_TESTS)

lint: lint-python lint-scripts

lint-python: .venv/testing
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-scripts: .venv/testing
	$(BIN)/python tools/programs.py
	@if command -v npm >/dev/null; then \
		$(MAKE) --no-print-directory node_modules && npx biome ci --error-on-warnings && npx tsc; \
	else \
		echo "Skipped Biome and tsc: Node.js is not installed."; test -z "$$CI"; \
	fi

bench: .venv/testing
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[bench]"
	for part in territory producer answering lab interfaces pages serving advice accounts tournaments; do \
		$(BIN)/python -m benchmarks.$$part || exit; \
	done

# Pins the newest versions that pyproject.toml allows, for tests, benchmarks and the container.
constraints:
	$(PYTHON) -m venv --clear .venv/pinning
	.venv/pinning/bin/pip install --quiet ".[bench]"
	.venv/pinning/bin/pip freeze --exclude taisen > constraints.txt
	rm -r .venv/pinning

# Without Debian's python3-venv this fails after making bin/python, so the target is pip.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Taisen needs Python 3.11 or later.")'
	$(PYTHON) -m venv .venv

# Players get no pins, and the newest versions that have wheels for their system.
.venv/playing: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --prefer-binary --editable .
	touch $@

# The tests import a small part of what is installed, so Python compiles only that, when it is first used.
.venv/testing: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --no-compile --constraint constraints.txt --editable ".[dev]"
	touch $@ .venv/playing

node_modules: package-lock.json
	npm ci --no-audit --no-fund
	touch $@
