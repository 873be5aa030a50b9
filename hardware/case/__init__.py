"""The printed case. `make case` builds it, and hardware/case.md says how to use it."""
