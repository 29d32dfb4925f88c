"""Jobs for a worker process, which must be able to import them."""

import os
import signal
import time

from desktop.runtime.errors import UserError


def echo(value, cancel, emit):
    print("a library's chatter", flush=True)
    emit("half", 1)
    return value, os.getpid()


def refuse(cancel, emit):
    raise UserError("Choose another file.")


def have_a_bug(cancel, emit):
    raise KeyError("missing")


def crash(cancel, emit):
    os._exit(9)


def meet_an_unknown_instruction(cancel, emit):
    os.kill(os.getpid(), signal.SIGILL)


def meet_an_unknown_instruction_on_windows(cancel, emit):
    """As ctypes reports it there, inside the error in which llama-cpp-python wraps a failed load."""
    fault = OSError()
    fault.winerror = -1073741795
    try:
        raise fault
    except OSError:
        raise RuntimeError("Failed to load shared library") from None


def crash_until_replaced(options, marker, cancel, emit):
    return "answered" if marker.exists() else meet_an_unknown_instruction_on_windows(cancel, emit)


def hang(cancel, emit):
    emit()
    time.sleep(600)


def work_until_cancelled(cancel, emit):
    while True:
        emit()
        cancel.check()
        time.sleep(0.01)


def hoard(cancel, emit):
    held = b"x" * 300_000_000
    time.sleep(600)
    return held
