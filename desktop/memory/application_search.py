"""The full-text index of applications.

SQLite's tokenizers either take a Chinese sentence for one word or cannot find a term under three letters. So text is
cut here: a Chinese character is a word, and a Chinese word is searched for as a phrase.
"""

import re
from collections.abc import Iterable

from sqlmodel import Session

from desktop.domain.application import PLACE_NAMES, Application, Place
from desktop.text.normalize import search_form

_IDEOGRAPH = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]")
# Not the text layer's tokens: stored indexes were cut this way, and a query must be cut alike.
_WORD = re.compile(r"[^\W_]+(?:&[^\W_]+)*(?:\+\+|[+#](?![^\W_]))?")
_TERM = re.compile(r'["“”]([^"“”]+)["“”]|([^\s,，、;；]+)')


def index(session: Session, application: Application, resume_texts: Iterable[str], debrief: str) -> None:
    people = (text for person in application.contacts for text in person.model_dump().values())
    own = (application.notes, application.salary, application.link, application.channel, application.rejection_reason)
    dates = (text for each in application.appointments for text in (each.note, each.questions, each.how_it_went))
    columns = (
        (application.company, application.role, application.location),
        (*own, *dates, *people, debrief),
        (application.posting_text,),
        resume_texts,
    )
    session.connection().exec_driver_sql(
        "INSERT OR REPLACE INTO application_search (rowid, application_id, names, notes, posting, resume) "
        "VALUES (?, ?, ?, ?, ?, ?)",
        (_row_number(application.id), application.id, *(indexed_form("\n".join(texts)) for texts in columns)),
    )


def remove(session: Session, application_ids: Iterable[str]) -> None:
    connection = session.connection()
    for application_id in application_ids:
        connection.exec_driver_sql("DELETE FROM application_search WHERE rowid = ?", (_row_number(application_id),))
    # Until its segments are merged, the index still holds a deleted row's words.
    connection.exec_driver_sql("INSERT INTO application_search (application_search) VALUES ('optimize')")


def search(session: Session, query: str) -> dict[str, list[Place]]:
    """The applications that hold every term, each with the places where any was found.

    Whole words come first, so that Java does not find JavaScript. Only a name may be unfinished, unless that finds
    nothing.
    """
    terms = [words for quoted, bare in _TERM.findall(query) if (words := indexed_form(quoted or bare))]
    if not terms:
        return {}
    whole = [f'("{term}" OR names: "{term}"*)' if len(term) > 1 else f'"{term}"' for term in terms]
    begun = [f'"{term}"*' if len(term) > 1 else f'"{term}"' for term in terms]
    return _places(session, whole) or _places(session, begun)


def _places(session: Session, phrases: list[str]) -> dict[str, list[Place]]:
    def matching(expression: str) -> list[int]:
        statement = "SELECT rowid FROM application_search WHERE application_search MATCH ?"
        return list(session.connection().exec_driver_sql(statement, (expression,)).scalars())

    statement = "SELECT rowid, application_id FROM application_search WHERE application_search MATCH ?"
    rows = session.connection().exec_driver_sql(statement, (" AND ".join(phrases),)).all()
    within = {place: set(matching(f"{place}: ({' OR '.join(phrases)})")) for place in PLACE_NAMES}
    return {key: [place for place in within if number in within[place]] for number, key in rows}


def indexed_form(text: str) -> str:
    return " ".join(_WORD.findall(_IDEOGRAPH.sub(r" \g<0> ", search_form(text))))


def _row_number(application_id: str) -> int:
    """The search index's row for an application: its id of twelve hexadecimal digits, read as a number."""
    return int(application_id, 16)
