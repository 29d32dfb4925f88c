"""How much an import will read. Each limit is far above a real resume or a 30-page academic CV."""

from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr

MEGABYTE = 1024 * 1024
FILE_BYTES = 50 * MEGABYTE
UNPACKED_BYTES = 200 * MEGABYTE
PAGES = 100
CHARACTERS = 500_000
PIXELS = 120_000_000
MEMORY_BYTES = 3072 * MEGABYTE
SECONDS_PER_PAGE = 120
SECONDS_IN_ALL = 1800


def check_file_size(size: int) -> None:
    if size > FILE_BYTES:
        raise UserError(
            tr("The file is larger than {limit} MB. Save it with smaller pictures.", limit=FILE_BYTES // MEGABYTE)
        )


def check_unpacked_size(size: int) -> None:
    if size > UNPACKED_BYTES:
        raise UserError(
            tr("The file unpacks to more than {limit} MB. Save it as a PDF instead.", limit=UNPACKED_BYTES // MEGABYTE)
        )


def check_pages(count: int) -> None:
    if count > PAGES:
        raise UserError(
            tr("The file has {count} pages and the limit is {limit}. Save only the resume.", count=count, limit=PAGES)
        )


def check_pixels(count: int) -> None:
    if count > PIXELS:
        raise UserError(tr("The picture has more than {limit} megapixels. Save a smaller one.", limit=PIXELS // 10**6))


def check_characters(count: int) -> None:
    if count > CHARACTERS:
        raise UserError(tr("The text is longer than {limit} characters. Keep only the resume.", limit=CHARACTERS))
