"""The link to the video call goes where its button says."""

import pytest

from teenpatti.table import log
from tests.table.evenings import Evening

TEAMS = "https://teams.example.com/l/19%3ameeting%40thread?context=%7b%22Tid%22%7d#top"


@pytest.mark.parametrize(
    ("typed", "link", "site"),
    [
        (" HTTPS://Meet.Example.com/Abc\n", "https://meet.example.com/Abc", "meet.example.com"),
        (TEAMS, TEAMS, "teams.example.com"),
        ("https://example.com:8443/@family", "https://example.com:8443/@family", "example.com"),
        ("https://z\N{CYRILLIC SMALL LETTER O}om.us/j", "https://xn--zom-sed.us/j", "xn--zom-sed.us"),
        ("https://example.com#@other.example", "https://example.com#@other.example", "example.com"),
    ],
)
def test_a_link_is_kept_with_its_host_name_in_ascii(typed, link, site):
    evening = Evening(2)
    evening.do("pin_call", link=typed)
    assert (evening.view().call.link, evening.view().call.site) == (link, site)


def test_any_other_link_is_refused():
    evening = Evening(2)
    hosts = ["", "zoom.us@example.com", "a:b@example.com", "@example.com", "example.com\\.zoom.us", "a b.com"]
    hosts += ["ex%61mple.com", "0x7f.1", "192.0.2.1", "[::1]", "[", "localhost", "example.com:x", "a\tb.com"]
    hosts += ["example.com\N{FULLWIDTH SOLIDUS}.zoom.us", "a.com/\u202e", "a.com/\ud800", "a." * 130 + "com"]
    others = ["", "http://example.com", "javascript:alert(1)", "//example.com", "https:example.com"]
    for typed in [*others, *(f"https://{host}" for host in hosts), "https://example.com/" + "x" * 2000]:
        evening.refuses("bad_link", "pin_call", link=typed)


def test_only_the_host_pins_it_and_a_locked_tables_watchers_are_not_given_it():
    evening = Evening(2)
    evening.refuses("not_host", "pin_call", "p2", link=TEAMS)
    evening.do("pin_call", link=TEAMS)
    evening.do("lock")
    assert evening.view("p2").call.link == TEAMS
    assert "example.com" not in repr((evening.view(), log(evening.table)))
    evening.do("pin_call", link=None)
    assert evening.view("p2").call is None
