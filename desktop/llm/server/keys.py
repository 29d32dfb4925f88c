"""Servers' keys, in the system keyring. A key belongs to an address, so it never follows a server to a new one."""

import contextlib

from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr

_SERVICE = "resume-agent"


def key_for(url: str) -> str:
    """Empty if there is none, or no keyring: a server that needs one will say so."""
    import keyring.errors

    try:
        return keyring.get_password(_SERVICE, url) or ""
    except keyring.errors.KeyringError:
        return ""


def store_key(url: str, key: str) -> None:
    import keyring.errors

    if not (key.isascii() and key.isprintable()):
        raise UserError(tr("The key has characters that no key has. Copy it again."))
    try:
        keyring.set_password(_SERVICE, url, key)
    except keyring.errors.KeyringError as error:
        raise UserError(
            tr("The key was not saved: the system keyring is locked or missing. Unlock it, or install GNOME Keyring.")
        ) from error


def delete_key(url: str) -> None:
    import keyring.errors

    with contextlib.suppress(keyring.errors.KeyringError):
        keyring.delete_password(_SERVICE, url)
