"""Compiles each file named, as a game need not import them all."""

import sys

for path in sys.argv[1:]:
    with open(path) as file:
        compile(file.read(), path, "exec")
    print(path)
