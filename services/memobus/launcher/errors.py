"""The error with which a command fails on purpose."""


class CommandError(Exception):
    """An expected failure. The command prints the message as one line and exits with status 1.

    The message names the cause and then the remedy.
    """
