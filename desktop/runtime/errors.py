"""Errors that are the user's to mend. Any other exception is a bug."""


class UserError(Exception):
    """Its message is one line that names the cause and a remedy, and is shown as it stands."""


class Cancelled(Exception):
    """The user stopped the work."""


class WorkerError(UserError):
    """A worker process crashed, hung or outgrew its memory, and was stopped."""


class WrongProcessor(WorkerError):
    """A worker ran code that was compiled for another kind of processor."""


class DamagedData(UserError):
    """The database is unreadable or gone, and a backup is the remedy."""


class NewerData(UserError):
    """A later release wrote the data, and this one must not touch it."""
