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
