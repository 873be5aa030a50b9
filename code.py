"""The dice box. Its settings are in dicebox.txt, and its code is in lib/."""

from dicebox.main import run

run()
