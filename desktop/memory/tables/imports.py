"""Which file each draft was imported from. A Word file is kept whole."""

from sqlmodel import Field, SQLModel


class ImportedFileRow(SQLModel, table=True):
    __tablename__ = "imported_file"

    digest: str = Field(primary_key=True)
    draft_id: str
    data: bytes | None = None
    original: str | None = None  # the rest of an `Original`, as JSON
