PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
STUBS := .tools/stubs
STUB_PACKAGES := micropython-rp2-rpi-pico-stubs==1.29.0.post1 micropython-stdlib-stubs==1.29.0.post2
PIP_INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
PYTEST := $(BIN)/python -m pytest --numprocesses=auto --dist=worksteal
OLD_PYTHON := Umpire needs Python 3.11 or later. Name one, as in: make PYTHON=python3.12

# Each stamp is written last, so a set-up that fails or is interrupted runs again.
TOOLS_READY := $(VENV)/tools.stamp
DEV_READY := $(VENV)/dev.stamp
CAD_READY := $(VENV)/cad.stamp
STUBS_READY := $(STUBS)/stubs.stamp

.DEFAULT_GOAL := help
.PHONY: help run flash test soak bench pictures hardware lint format

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-9s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)
	@echo 'PACKS="..." picks the packs for run and flash. ARGS="..." goes to umpire or pytest.'

run: $(TOOLS_READY) ## Play the handheld in this terminal
	@$(BIN)/umpire sim $(PACKS) $(ARGS)

flash: $(TOOLS_READY) ## Put the firmware and packs on a Pico, over USB
	@$(BIN)/umpire flash $(PACKS) $(ARGS)

test: $(DEV_READY) ## Run the tests on CPython, the MicroPython unix port and an emulated Pico
	$(PYTEST) $(ARGS)

soak: $(DEV_READY) ## Run the long tests
	$(PYTEST) -m soak $(ARGS)

bench: $(DEV_READY) ## Measure speed, power and memory on an emulated Pico (slow)
	@PYTHONPATH=tests $(BIN)/python -m bench $(ARGS)

pictures: $(TOOLS_READY) ## Redraw the screenshots in docs/images from the firmware
	$(BIN)/python tools/pictures.py

hardware: $(CAD_READY) ## Check the board and case, and write Gerbers and STL files
	@[ "$$CI" != true ] || bash hardware/install-tools.sh
	@PYTHONPATH=hardware $(BIN)/python -m umpire_cad $(ARGS)

lint: $(DEV_READY) $(STUBS_READY) ## Check style, types and the direction of imports
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --config-file firmware/mypy.ini
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache --no-logo

format: $(DEV_READY) ## Sort imports and format the code
	$(BIN)/ruff check --quiet --select I --fix .
	$(BIN)/ruff format .

$(TOOLS_READY): pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("$(OLD_PYTHON)")'
	@echo "Installing Umpire in $(VENV)"
	@rm -f $@
	@$(BIN)/python -m pip --version >/dev/null 2>&1 || $(PYTHON) -m venv --clear $(VENV)
	@$(PIP_INSTALL) --editable .
	@touch $@

$(DEV_READY): $(TOOLS_READY)
	@echo "Installing the test tools in $(VENV)"
	@$(PIP_INSTALL) --editable '.[dev]'
	@touch $@

$(CAD_READY): $(DEV_READY)
	@$(PIP_INSTALL) --editable '.[hardware]'
	@touch $@

# Apart from the environment, where these would hide CPython's own types from the host's check.
$(STUBS_READY): Makefile | $(TOOLS_READY)
	@rm -rf $(STUBS)
	@$(PIP_INSTALL) --target $(STUBS) $(STUB_PACKAGES)
	@touch $@
