"""The failure that any command may raise."""


class CommandError(Exception):
    """Something that the user can mend. Its message is printed as one line, with status 2."""
