"""Flags, files and links as people type and paste them."""

from urllib.parse import quote

from teenpatti.client import Client

ENDINGS = [
    "/",
    ".",
    "/.",
    ").",
    "?!",
    ",",
    "।",
    "’s",
    "_",
    "*",
    "…",
    "-come",
    " see you at 8",
    "पर",
    "🪔",
    ">",
]


def test_flags_take_any_script_s_digits(run):
    plain = run("odds", "As Kd 9c", "--players", "5", "--json")
    assert plain.status == 0
    assert run("odds", "As Kd ૯c", "--players", "૫", "--json") == plain
    assert run("odds", "As Kd 9c", "--players=५", "--json") == plain
    assert "૫" in run("odds", "As Kd 9c", "--variation", "૫").err  # text stays as it was typed
    assert "boot = 5 " in run("rules", "--set", "boot=૫").out


def test_a_bare_number_that_json_cannot_hold_is_named(run):
    ran = run("replay", "-", stdin='{"format": 1, "dealer": ૫}'.encode())
    assert ran.status == 1 and "digits 0 to 9, or put it in quotes" in ran.out + ran.err


def test_the_pages_pass_over_what_follows_a_link(server):
    code, _ = server.new_table("Host")
    for ending in ENDINGS:
        for path in (code, f"{code}/tv"):
            page = server.get(f"/t/{path}{quote(ending)}")
            assert (page.status, f'data-code="{code}"'.encode() in page.body) == (200, True), ending
            assert (b"data-tv" in page.body) == path.endswith("tv")
    for wrong in (f"/t/{code}2", f"/t/{code[:-1]}.", f"/t/{code}/tvs", f"/t/{code}/nothing.csv"):
        assert server.get(wrong).status == 404


async def test_the_client_passes_over_the_sentence_around_a_link(server):
    code, _ = server.new_table("Host")
    link = f"{server.url}/t/{code}"
    for pasted in (*(link + ending for ending in ENDINGS), f"{link}/tv.", f"Join us (at {link})!"):
        async with Client(pasted) as client:
            assert client.view.table == code
