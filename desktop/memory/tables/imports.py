"""Which file each draft was imported from."""

from sqlmodel import Field, SQLModel


class ImportedFileRow(SQLModel, table=True):
    __tablename__ = "imported_file"

    digest: str = Field(primary_key=True)
    draft_id: str
