"""One small driver for each part. Only these touch CircuitPython's hardware modules."""
