"""Whether a window can open. Qt aborts the process when it cannot, so this is asked first."""

import ctypes
import os
import sys

from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr

# What Qt loads from the system on Linux, with the Debian or Ubuntu package that holds it.
_QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_X11_LIBRARIES = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def missing_packages(*, x11: bool = True) -> list[str]:
    if sys.platform != "linux":
        return []
    needed = _QT_LIBRARIES | (_X11_LIBRARIES if x11 else {})
    return [package for library, package in needed.items() if not _loads(library)]


def require_display() -> None:
    if sys.platform != "linux":
        return
    default = "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    x11 = (os.environ.get("QT_QPA_PLATFORM") or default) == "xcb"
    if x11 and not os.environ.get("DISPLAY"):
        raise UserError(
            tr(
                "There is no display to open the window on. Without one, use a command such as "
                "`resume-agent tailor RESUME POSTING --accept-all -o out.pdf`; `--help` lists them all."
            )
        )
    if packages := missing_packages(x11=x11):
        raise UserError(
            tr(
                "The window needs system libraries that are missing. On Debian or Ubuntu: sudo apt install {packages}",
                packages=" ".join(packages),
            )
        )
    if x11 and not _x_server_answers():
        raise UserError(
            tr(
                "The display {name} does not answer. Start the app from your desktop, or see `resume-agent --help`.",
                name=os.environ["DISPLAY"],
            )
        )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _x_server_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    failed = xcb.xcb_connection_has_error(connection)
    # Left open on success: a server whose last client leaves resets itself, and would refuse Qt meanwhile.
    return not failed
