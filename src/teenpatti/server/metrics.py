"""Prometheus metrics. None is labelled with a table, player or address."""

from prometheus_client import Counter, Gauge, Histogram

SOCKETS = Gauge("teenpatti_sockets", "Open sockets that have said hello.")
TABLES = Gauge("teenpatti_tables", "Tables in memory.")
CHANGES = Histogram(
    "teenpatti_save_seconds",
    "Time to commit a change to a table. The count is of changes.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
CONFLICTS = Counter("teenpatti_conflicts", "Writes that lost to another server's.")
REFUSALS = Counter("teenpatti_refusals", "Errors sent to clients.", ["code"])
DROPPED = Counter("teenpatti_slow_sockets", "Sockets dropped for not reading.")
FAULTS = Counter("teenpatti_faults", "Unexpected exceptions. Each is a bug.")
