import sys


def print_exception(error):
    """The firmware would recover from this. Here it fails the run."""
    sys.print_exception(error)
    sys.exit("the firmware met an exception")
