"""The manual names every route, message, field, option, metric and limit."""

import inspect
import re
from pathlib import Path

import msgspec
from msgspec import inspect as inspect_types
from msgspec.structs import fields
from prometheus_client.metrics import MetricWrapperBase

from teenpatti.cli.commands import serve
from teenpatti.group.commands.types import GROUP_COMMANDS
from teenpatti.group.history import GroupHistory
from teenpatti.group.views import GroupView
from teenpatti.server import limits, metrics
from teenpatti.server.app import make_app
from teenpatti.server.options import Options
from teenpatti.table import NewTable, TableView, settings
from teenpatti.table.commands.types import COMMANDS
from teenpatti.table.views import types as view_types

ROOT = Path(__file__).parents[2]
GROUPS = (ROOT / "docs" / "group-protocol.md").read_text(encoding="utf-8")
PROTOCOL = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8") + GROUPS
HOSTING = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")


def missing(names, page=PROTOCOL):
    assert names
    return [name for name in names if f"`{name}`" not in page]


def test_every_public_route_is_listed():
    routes = [
        f"{route.method} {route.resource.canonical.replace('{code}', 'CODE').replace('{tv}', 'tv')}"
        for route in make_app(Options(), None).router.routes()
        if route.method != "HEAD" and not re.match("/(ui|static)/", route.resource.canonical)
    ]
    assert missing(routes) == []


def test_every_command_is_listed_with_its_fields():
    for name, kind in COMMANDS.items():
        row = re.search(rf"^\| (`\w+`, )?`{name}`(, `\w+`)? \|.*\|.*\|.*\|$", PROTOCOL, re.MULTILINE)
        assert row, name
        own = [field.name for field in fields(kind) if field.required or field.name != "turn"]
        assert missing([name, *own[1:]], row[0]) == []


def test_every_field_of_a_view_and_a_new_table_is_listed():
    parts = [
        kind
        for kind in vars(view_types).values()
        if isinstance(kind, type) and kind.__module__ == TableView.__module__
    ]
    for kind in (*parts, NewTable, settings.Settings):
        assert missing([field.encode_name for field in msgspec.structs.fields(kind)]) == []


def test_every_command_and_field_of_a_group_is_listed():
    for name, kind in GROUP_COMMANDS.items():
        row = re.search(rf"^\| `{name}` \|.*\|.*\|$", GROUPS, re.MULTILINE)
        assert row and missing([name, *kind.__struct_fields__], row[0]) == []
    for kind in inspect_types.multi_type_info([GroupView, GroupHistory]):
        parts = [getattr(field.type, "item_type", None) for field in kind.fields]
        for part in (kind, *filter(None, parts)):
            assert missing(part.cls.__struct_fields__, GROUPS) == []


def test_every_error_code_of_the_table_and_the_server_is_listed():
    files = [
        path
        for part in ("table", "group", "protocol", "server")
        for path in (ROOT / "src" / "teenpatti" / part).rglob("*.py")
    ]
    sources = "".join(path.read_text(encoding="utf-8") for path in files)
    assert missing(set(re.findall(r'Error\(\s*"([a-z_]+)",', sources)) - {"bad_setting"}) == []


def test_the_limits_are_as_the_page_says():
    section = PROTOCOL.partition("## Limits")[2]
    for name, limit in vars(limits).items():
        if isinstance(limit, limits.Rate):
            rate = (
                f"{limit.per_second} a second"
                if limit.per_second >= 1
                else f"{limit.per_second * 60:g} a minute"
            )
            assert f"{limit.burst:,} at once, then {rate}" in section, name
        elif re.fullmatch("[A-Z][A-Z_]+", name):
            assert f" {limit:,}" in (PROTOCOL if name == "HEARTBEAT_SECONDS" else section), name


def test_every_option_and_metric_is_listed():
    options = [f"--{name.replace('_', '-')}" for name in inspect.signature(serve.command).parameters]
    assert missing(options, HOSTING) == []
    kept = [
        metric.describe()[0] for metric in vars(metrics).values() if isinstance(metric, MetricWrapperBase)
    ]
    assert missing([one.name + "_total" * (one.type == "counter") for one in kept], HOSTING) == []


def test_the_backup_instructions_name_the_unit_s_database():
    unit = (ROOT / "deploy" / "teenpatti.service").read_text(encoding="utf-8")
    program, database = re.search(r"ExecStart=(\S+)", unit)[1], re.search(r"TEENPATTI_DB=(\S+)", unit)[1]
    assert re.search(rf"^{program} backup \S+ --db {database}$", HOSTING, re.MULTILINE)


def test_the_instructions_give_nginx_two_connections_for_each_of_the_server_s():
    for setting in ("worker_connections", "worker_rlimit_nofile"):
        assert f"{setting} {2 * limits.CONNECTIONS};" in HOSTING
