"""The rivals: eight bots with a name and a habit each, which form a ladder."""

from collections.abc import Mapping

# Weakest first, each with the level that it is nearest to. The names are on disk.
RIVALS: Mapping[str, str] = {
    "rasgulla": "easy",
    "mirchi": "easy",
    "bhujia": "easy",
    "pakora": "easy",
    "papad": "medium",
    "kaju": "medium",
    "imli": "medium",
    "kesar": "expert",
}
