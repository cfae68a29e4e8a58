PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c build/constraints.txt
PYTEST := -m pytest -n auto --maxprocesses 4 --dist worksteal
SETUP := pyproject.toml build/constraints.txt

.PHONY: play test test-slow test-lowest goldens lint bench exe exe-windows test-exe test-windows screenshots clean

play: .venv/.play
	@$(BIN)/shelf

test: .venv/.test
	$(BIN)/python $(PYTEST)

test-slow: .venv/.test
	$(BIN)/python $(PYTEST) -m slow

test-lowest:
	$(PYTHON) -m venv --clear .work/lowest
	$(PYTHON) build/lowest_versions.py > .work/lowest/constraints.txt
	.work/lowest/bin/python -m pip install --quiet -c .work/lowest/constraints.txt -e '.[test]'
	.work/lowest/bin/python $(PYTEST) $(ARGS)

goldens: .venv/.test
	rm -rf tests/goldens/*/
	REWRITE_GOLDENS=1 $(BIN)/python -m pytest -q -n auto tests/test_goldens.py

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 shared lpoker proker dtq pasgames
	$(BIN)/lint-imports --no-cache
	$(BIN)/python build/check_structure.py

exe: .venv/.dev
	$(BIN)/python build/make_exe.py

exe-windows: .venv/.dev
	$(BIN)/python build/make_exe_with_wine.py

test-exe: exe exe-windows
	$(BIN)/python -m pytest -m executables

test-windows: .venv/.dev
	$(BIN)/python build/try_on_windows.py $(ARGS)

bench: exe
	$(BIN)/python build/bench.py

screenshots: .venv/.dev
	$(BIN)/python build/screenshots.py
	$(BIN)/python build/kitty_screenshot.py

clean:
	rm -rf .venv .work dist

.venv/.created:
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed")'
	$(PYTHON) -m venv .venv
	@touch $@

.venv/.play: $(SETUP) .venv/.created
	$(INSTALL) -e '.[window]'
	@touch $@

.venv/.test .venv/.dev: .venv/.%: $(SETUP) .venv/.created
	$(INSTALL) -e '.[$*]'
	@touch $@
