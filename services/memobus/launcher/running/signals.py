"""Turns the signals that end a process into a request to finish the work in hand."""

import asyncio
import signal


def stop_on_signal() -> asyncio.Event:
    """Return an event that the first signal sets. After that, Ctrl-C ends the process at once."""
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()

    def ask_to_stop() -> None:
        stop.set()
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    loop.add_signal_handler(signal.SIGINT, ask_to_stop)
    loop.add_signal_handler(signal.SIGTERM, ask_to_stop)
    if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # as under nohup
        loop.add_signal_handler(signal.SIGHUP, ask_to_stop)
    return stop


def interrupt_on_sigterm() -> None:
    """Outside the event loop, let SIGTERM unwind the stack as Ctrl-C does."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
