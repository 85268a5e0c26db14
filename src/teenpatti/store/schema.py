"""The database's tables, as the migrations leave them."""

from sqlalchemy import (
    BigInteger,
    Column,
    DateTime,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    select,
)

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("code", Text, primary_key=True),
    Column("version", BigInteger, nullable=False),
    Column("saved_at", BigInteger, nullable=False),
    Column("data", LargeBinary, nullable=False),
)


def _kept_with_a_table(name: str, key_type: type[Integer] | type[Text]) -> Table:
    return Table(
        name,
        metadata,
        Column("code", Text, ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
        Column("key", key_type, primary_key=True, autoincrement=False),
        Column("data", LargeBinary, nullable=False),
    )


lines = _kept_with_a_table("lines", Integer)
snapshots = _kept_with_a_table("snapshots", Integer)
# For each Idempotency-Key that was honoured, a digest of its request.
receipts = _kept_with_a_table("receipts", Text)

# The server's own secret and, with several servers, the downloads that wait to be fetched.
secrets = Table(
    "secrets",
    metadata,
    Column("name", Text, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)

SECRET = select(secrets.c.data).where(secrets.c.name == "idempotency")

# Used only when several servers share the database.
nodes = Table(
    "nodes",
    metadata,
    Column("node", Text, primary_key=True),
    Column("seen_at", DateTime(timezone=True), nullable=False),
)
presence = Table(
    "presence",
    metadata,
    Column("code", Text, primary_key=True),
    Column("node", Text, ForeignKey("nodes.node", ondelete="CASCADE"), primary_key=True),
    Column("data", LargeBinary, nullable=False),
)
