# Needs only Python 3.11+ and make. Without uv on the PATH, a copy goes into .tools/.
PYTHON ?= python3
UV := $(or $(shell command -v uv),.tools/bin/uv)
RUN := $(UV) run --quiet
RUN_WITH_SOLVER := $(RUN) --extra solve

.PHONY: wiring cards benchmark soak battery sounds budgets play install test lint pictures

play: $(UV)
	$(RUN) dicebox play $(ARGS)

install: $(UV)
	$(RUN) dicebox install $(ARGS)

test: $(UV)
	$(RUN_WITH_SOLVER) pytest -n auto $(ARGS)

lint: $(UV)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN_WITH_SOLVER) mypy

# Regenerates the pinned screenshots and the pictures in the docs.
pictures: $(UV)
	$(RUN) pytest -n auto --update-screenshots tests/journeys
	$(RUN) python tools/make_pictures.py

# make budgets UF2=pico.uf2 BOOTROM=bootrom.bin [MACROPAD=macropad.uf2]
budgets: $(UV)
	npm install --silent --no-package-lock --prefix tools/emulator
	PYTHONPATH=tools $(RUN) python -P -m budgets "$(UF2)" "$(BOOTROM)" $(MACROPAD:%=--macropad "%")

soak: $(UV)
	$(RUN) python -P -m dicebox_sim.monkey $(ARGS)

benchmark: $(UV)
	$(RUN_WITH_SOLVER) python tools/benchmark_solver.py $(ARGS)

battery: $(UV)
	$(RUN) python -P -m dicebox_sim.battery_life

sounds: $(UV)
	$(RUN) python tools/make_sounds.py

wiring: $(UV)
	UV_PROJECT_ENVIRONMENT=.tools/wiring PYTHONPATH=tools $(RUN) --only-group wiring python -P -m wiring

# For a card of your house rules: make cards ARGS="dicebox.txt ours.pdf"
cards: $(UV)
	PYTHONPATH=tools $(RUN) python -P -m cards $(ARGS)

.tools/bin/uv:
	$(PYTHON) tools/get_uv.py .tools
