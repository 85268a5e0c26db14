"""Groups. Nothing that was there before is touched."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "groups",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("version", sa.BigInteger, nullable=False),
        sa.Column("saved_at", sa.BigInteger, nullable=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    for name, key_type in (("group_evenings", sa.Integer), ("group_receipts", sa.Text)):
        op.create_table(
            name,
            sa.Column("code", sa.Text, sa.ForeignKey("groups.code", ondelete="CASCADE"), primary_key=True),
            sa.Column("key", key_type, primary_key=True, autoincrement=False),
            sa.Column("data", sa.LargeBinary, nullable=False),
        )
    op.create_table(
        "group_tables",
        sa.Column("code", sa.Text, sa.ForeignKey("tables.code"), primary_key=True),
        sa.Column("group_code", sa.Text, sa.ForeignKey("groups.code"), nullable=False, index=True),
    )
