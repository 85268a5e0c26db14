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


def _versioned(name: str) -> Table:
    return Table(
        name,
        metadata,
        Column("code", Text, primary_key=True),
        Column("version", BigInteger, nullable=False),
        Column("saved_at", BigInteger, nullable=False),
        Column("data", LargeBinary, nullable=False),
    )


def _kept_with(parent: Table, name: str, key_type: type[Integer] | type[Text]) -> Table:
    return Table(
        name,
        metadata,
        Column("code", Text, ForeignKey(parent.c.code, ondelete="CASCADE"), primary_key=True),
        Column("key", key_type, primary_key=True, autoincrement=False),
        Column("data", LargeBinary, nullable=False),
    )


tables = _versioned("tables")
lines = _kept_with(tables, "lines", Integer)
snapshots = _kept_with(tables, "snapshots", Integer)
# For each Idempotency-Key that was honoured, a digest of its request.
receipts = _kept_with(tables, "receipts", Text)

groups = _versioned("groups")
group_evenings = _kept_with(groups, "group_evenings", Integer)
group_receipts = _kept_with(groups, "group_receipts", Text)
# Nothing cascades here, so clearing out old tables can't take a group's scores with them.
group_tables = Table(
    "group_tables",
    metadata,
    Column("code", Text, ForeignKey(tables.c.code), primary_key=True),
    Column("group_code", Text, ForeignKey(groups.c.code), nullable=False, index=True),
)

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
