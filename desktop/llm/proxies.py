"""The system's proxy settings, in the form that the HTTP library takes. For worker processes only."""

import os
from urllib.request import getproxies

from desktop.llm.errors import ModelUnavailable
from desktop.runtime.i18n import tr

_KINDS = ("http", "https", "socks5", "socks5h")


def prepare_proxies() -> None:
    """GNOME and several proxy programs write `socks://` for SOCKS 5."""
    for name, address in os.environ.items():
        if name.lower().endswith("_proxy") and address.startswith("socks://"):
            os.environ[name] = address.replace("socks", "socks5", 1)
    for scheme, address in getproxies().items():
        kind, separator, _ = address.partition("://")
        if scheme in ("http", "https", "all") and separator and kind.lower() not in _KINDS:
            raise ModelUnavailable(
                tr("Your system names a {kind} proxy, which cannot be used. Set an HTTP or SOCKS 5 proxy.", kind=kind)
            )
