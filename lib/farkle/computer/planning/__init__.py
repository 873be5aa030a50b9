"""Once a turn, in three parts: the terms of the turn, what each bank gains, and its values."""
