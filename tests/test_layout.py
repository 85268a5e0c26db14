"""A reader with only the list of files should find their way. import-linter checks the imports."""

import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src" / "teenpatti"
MOST_MODULES = 14


def test_no_folder_is_crowded():
    files = [path for part in ("src", "tests", "benchmarks") for path in (ROOT / part).rglob("*")]
    counts = Counter(path.parent for path in files if path.suffix in (".py", ".js", ".css"))
    assert len(counts) > 20
    assert {folder: count for folder, count in counts.items() if count > MOST_MODULES} == {}


def test_no_two_types_share_a_name():
    source = "\n".join(path.read_text("utf-8") for path in PACKAGE.rglob("*.py"))
    names = Counter(map("".join, re.findall(r"^class ([A-Z]\w*)|^([A-Z]\w*): TypeAlias", source, re.M)))
    assert len(names) > 100
    assert [name for name, count in names.items() if count > 1] == []


def test_every_file_and_folder_on_the_map_exists():
    named = re.findall(r"`([\w/-]+(?:/|\.py|\.js))`", (ROOT / "docs" / "architecture.md").read_text("utf-8"))
    assert len(named) > 30
    assert [name for name in named if not any(PACKAGE.rglob(name.rstrip("/")))] == []
