# Needs only Python 3.11+ and make. Without uv on the PATH, a copy goes into .tools/.
PYTHON ?= python3
UV := $(or $(shell command -v uv),.tools/bin/uv)
RUN := $(UV) run --quiet

.PHONY: play test lint pictures

play: $(UV)
	$(RUN) dicebox play $(ARGS)

test: $(UV)
	$(RUN) pytest -n auto $(ARGS)

lint: $(UV)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy

# Regenerates the pinned screenshots and the pictures in the docs.
pictures: $(UV)
	$(RUN) pytest -n auto --update-screenshots tests/journeys
	$(RUN) python tools/make_pictures.py

.tools/bin/uv:
	$(PYTHON) tools/get_uv.py .tools
