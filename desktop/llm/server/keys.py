"""Servers' keys, in the system keyring. A key belongs to an address, so it never follows a server to a new one."""

import contextlib
from collections.abc import Iterable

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


def erase_keys(urls: Iterable[str]) -> None:
    """Unlike `delete_key`, it says when a key had to stay."""
    import keyring.errors

    try:
        for url in urls:
            with contextlib.suppress(keyring.errors.NoKeyringError):
                if keyring.get_password(_SERVICE, url) is not None:
                    keyring.delete_password(_SERVICE, url)
    except keyring.errors.KeyringError as error:
        raise UserError(
            tr("Your servers' keys cannot be deleted while the system keyring is locked. Unlock it, then try again.")
        ) from error
