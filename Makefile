# Each target makes the virtual environment that it needs. PYTHON must be 3.11 or later.
PYTHON ?= python3
# The tests start the program hundreds of times, and would compile it afresh for each.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test browser lint pictures clean

play: .venv/ready
	@.venv/bin/adventure

test: .venv-dev/ready
	.venv-dev/bin/pytest -q -n auto

# Needs Chromium and npm.
browser: .venv-dev/ready build/pyodide/package.json
	.venv-dev/bin/pytest -q -m browser tests/browser

build/pyodide/package.json: adventure/web/runtime.py | .venv-dev/ready
	rm -rf $(@D) && mkdir -p $(@D)
	cd $(@D) && npm pack --silent pyodide@$$($(CURDIR)/.venv-dev/bin/python -c 'from adventure.web.runtime import VERSION; print(VERSION)')
	cd $(@D) && tar -xzmf pyodide-*.tgz --strip-components=1

lint: .venv-dev/ready
	.venv-dev/bin/ruff check .
	.venv-dev/bin/ruff format --check .
	.venv-dev/bin/mypy
	.venv-dev/bin/lint-imports --no-cache

pictures: .venv-dev/ready
	.venv-dev/bin/python docs/pictures/draw.py

clean:
	rm -rf .venv .venv-dev build dist *.egg-info

.venv-dev/ready: EXTRAS = [test,browser,lint]
.venv/ready .venv-dev/ready: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed. Try: make PYTHON=python3.11")'
	@echo "Setting up $(@D). This takes a minute, once."
	@$(PYTHON) -m venv $(@D)
	@$(@D)/bin/pip install --quiet --disable-pip-version-check --editable '.$(EXTRAS)'
	@touch $@
