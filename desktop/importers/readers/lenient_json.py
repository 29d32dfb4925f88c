"""JSON as people edit it: with comments, trailing commas, single quotes and keys in any letter case."""

import re
import unicodedata

import pyjson5

from desktop.runtime.errors import UserError
from desktop.runtime.i18n import tr

_DEEPEST = 64


def load_json(text: str) -> object:
    """Keys come back in lower case."""
    try:
        return _folded(pyjson5.decode(unicodedata.normalize("NFC", text), maxdepth=_DEEPEST))
    except pyjson5.Json5NestingTooDeep as error:
        raise UserError(tr("This JSON file is not a JSON Resume. Choose another file.")) from error
    except pyjson5.Json5DecoderException as error:
        near = re.search(r"near (\d+)", error.message or "")
        line = text.count("\n", 0, max(int(near[1]) - 1, 0) if near else None) + 1
        if isinstance(error, pyjson5.Json5EOF):
            message = tr(
                "The JSON has a quote or a bracket on line {line} that is not closed. Mend it there.", line=line
            )
        else:
            message = tr("The JSON is broken at line {line}. Check its commas, colons and quotes.", line=line)
        raise UserError(message) from error


def _folded(value: object) -> object:
    if isinstance(value, dict):
        return {key.casefold(): _folded(inner) for key, inner in value.items()}
    return [_folded(inner) for inner in value] if isinstance(value, list) else value
