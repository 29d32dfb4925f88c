"""A JSON schema as a llama.cpp grammar: the library's translation, with two faults mended."""

import json
import re
from typing import Any

from llama_cpp.llama_grammar import json_schema_to_gbnf

# `maxLength` comes out as one bracket for each character, and llama.cpp refuses more than 256 of them.
_NESTED_CHARACTERS = re.compile(r"(?:\(char ?)+(?:\)\?)+")
_MOST_COUNTED = 1000
# JSON has no raw line ends or tabs in a string.
_ANY_CHARACTER = r'char ::= [^"\\]'
_JSON_CHARACTER = r'char ::= [^"\\\x00-\x1F]'


def grammar_of(schema: dict[str, Any]) -> str:
    grammar = json_schema_to_gbnf(json.dumps(schema))
    return _NESTED_CHARACTERS.sub(_counted, grammar).replace(_ANY_CHARACTER, _JSON_CHARACTER)


def _counted(nest: re.Match[str]) -> str:
    length = nest[0].count("(")
    return (f"char{{0,{length}}}" if length <= _MOST_COUNTED else "char*") + ")?" * (nest[0].count(")") - length)
