"""Pages, files and invitations, over real HTTP."""

import gzip
import html
import io
import json
import re
import struct
from urllib.parse import urljoin

import pytest
import segno

from teenpatti.game.text.variation_words import variation_rule
from teenpatti.game.variations import VARIATIONS
from teenpatti.web import files
from teenpatti.web.joining import Joiner

BROWSER = {"Accept": "text/html,*/*;q=0.8"}


def attribute(page, name):
    return html.unescape(re.search(f'{name}="([^"]*)"', page.body.decode())[1])


def qr_of(address):
    picture = io.BytesIO()
    segno.make_qr(address, error="m").save(picture, kind="svg", border=3)
    return re.findall(rb'stroke="#000" d="([^"]+)"', picture.getvalue())[0]


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/learn",
        "/puzzles",
        "/rivals",
        "/who-wins",
        "/t/{code}",
        "/t/{code}/tv",
        "/g/{code}",
        "/g/{code}/tv",
        "/nowhere",
    ],
)
def test_a_page_has_nothing_inline_and_all_that_it_links_exists(server, path):
    code, (token,) = server.new_table("Asha")
    if path.startswith("/g/"):
        server.post(f"/api/tables/{code}/group", {"title": "<script>"}, {"Authorization": f"Bearer {token}"})
    page = server.get(path.format(code=code), BROWSER)
    assert page.status == (404 if path == "/nowhere" else 200)
    text = page.body.decode()
    assert json.loads(attribute(page, "data-languages"))[:2] == [["en", "English"], ["hi", "हिन्दी"]]
    assert "viewport-fit=cover" in text
    assert not re.search(r"<script(?![^>]* src=)|<style| style=| on[a-z]+=", text)
    linked = set(re.findall(r'/static/[^"]+', text))
    assert {link for link in linked if not link.startswith(files.address(""))} == {"/static/art/invite.png"}
    assert {server.get(link).status for link in linked} == {200}


@pytest.mark.parametrize(
    ("headers", "language"),
    [
        ({}, "en"),
        ({"Accept-Language": "hi-IN,hi;q=0.9,en;q=0.8"}, "hi"),
        ({"Accept-Language": "en;q=0.4, HI;q=0.7"}, "hi"),
        ({"Accept-Language": "xx,hi;q=0.5"}, "hi"),
        ({"Accept-Language": "hi;q=0"}, "en"),
        ({"Accept-Language": ";;,q=,hi;q=lots"}, "en"),
        ({"Accept-Language": "hi", "Cookie": "language=en"}, "en"),
        ({"Accept-Language": "en", "Cookie": "language=hi"}, "hi"),
        ({"Accept-Language": "hi", "Cookie": "language=klingon"}, "hi"),
    ],
)
def test_the_language_is_the_cookies_or_else_the_browsers(server, headers, language):
    page = server.get("/learn", headers)
    assert attribute(page, "html lang") == language
    assert ("How a round goes" in page.body.decode()) == (language == "en")


def test_catalogues_are_served(server):
    assert server.get("/static/languages/hi.json").json["Chaal"] == "चाल"
    assert server.get("/static/languages/xx.json").refusal == (404, "not_found")


def test_files_are_compressed_and_kept_for_good_only_under_todays_address(server):
    plain = server.get(files.address("lib/dom.js"))
    assert plain.body == (files.FOLDER / "lib/dom.js").read_bytes()
    assert plain.headers["Content-Type"].startswith("text/javascript")
    assert "immutable" in plain.headers["Cache-Control"]
    for other in ("/static/lib/dom.js", "/static/0123456789ab/lib/dom.js"):
        zipped = server.get(other, {"Accept-Encoding": "gzip, br"})
        assert (gzip.decompress(zipped.body), zipped.headers["Cache-Control"]) == (plain.body, "no-cache")


def test_any_edit_changes_every_address(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "FOLDER", tmp_path / "static")
    editions = []
    for text in ("one", "other", "one"):
        (tmp_path / "hi.po").write_text(text)
        editions.append(files.edition.__wrapped__())
    assert editions[0] == editions[2] != editions[1]


def test_every_module_and_sheet_can_be_joined_and_links_only_what_is_kept_for_good():
    names = [path.relative_to(files.FOLDER).as_posix() for path in files.FOLDER.rglob("*.*s")]
    joiner = Joiner({name: (files.FOLDER / name).read_text("utf-8") for name in names})
    joined = [joiner.script(name) if name.endswith(".js") else joiner.styles(name) for name in names]
    linked = {link for text in joined for link in re.findall(r"/static/[a-z]+/|url\(\"?\.", text)}
    assert linked == {"/static/art/", "/static/languages/", "/static/late/"}


@pytest.mark.parametrize(
    "line", ["export let count = 0;", "export default 1;", 'import * as b from "./b.js";']
)
def test_what_joining_would_get_wrong_is_refused(line):
    with pytest.raises(ValueError, match=f"a.js: .*{re.escape(line)}"):
        Joiner({"a.js": f"{line}\n", "b.js": ""}).script("a.js")


def test_the_manifest_names_icons_of_the_sizes_that_it_says(server):
    manifest = attribute(server.get("/"), 'rel="manifest" href')
    icons = server.get(manifest).json["icons"]
    pictures = [server.get(urljoin(manifest, icon["src"])).body for icon in icons]
    sizes = ["{}x{}".format(*struct.unpack(">II", picture[16:24])) for picture in pictures]
    assert sizes == [icon["sizes"] for icon in icons] == ["192x192", "512x512"]


@pytest.mark.parametrize(
    "name",
    [
        "none.js",
        "joined/none.js",
        "late/base.css",
        "joined/art/icon.svg",
        "lib",
        "../files.py",
        "lib/..%2ftheme.js",
        "%00.js",
        "x" * 999 + ".js",
    ],
)
def test_only_static_files_are_served(server, name):
    assert server.get(f"/static/{name}").refusal == (404, "not_found")


def test_every_static_file_can_be_served():
    names = [path.relative_to(files.FOLDER).as_posix() for path in files.FOLDER.rglob("[!.]*.*")]
    assert len(names) > 30
    assert [name for name in names if files.static_file(name) is None] == []


def test_the_tables_page_names_its_table_and_previews_well(server):
    name = '"><b>Asha</b>'
    code, _ = server.new_table(name)
    page = server.get(f"/t/{code[:4].lower()}-{code[4:]}")
    assert attribute(page, "data-code") == code
    assert json.loads(attribute(page, "data-invitations"))["base_url"] == server.url
    assert attribute(page, 'og:title" content') == f"{name} invites you to Teen Patti"
    assert attribute(page, 'og:image" content') == f"{server.url}/static/art/invite.png"
    assert b"<b>" not in page.body
    assert b"data-tv" not in page.body
    assert b"data-tv" in server.get(f"/t/{code}/tv").body


def test_qr_codes_hold_the_invitation_and_the_seat(server):
    code, [token] = server.new_table("Asha")
    invite = f"{server.url}/t/{code}"
    assert qr_of(invite) in server.get(f"/t/{code}/qr.svg").body
    path = f"/api/tables/{code}/qr"
    seat = server.post(path, None, {"Authorization": f"Bearer {token}"})
    assert qr_of(f"{invite}#seat={token}") in seat.body
    assert seat.headers["Cache-Control"] == "no-store"
    assert server.post(path, None).refusal == (401, "bad_token")
    assert server.post(path, None, {"Authorization": "Bearer wrong"}).refusal == (401, "bad_token")


def test_people_get_a_friendly_page_and_programs_get_json(server):
    for path, headers, words in [
        ("/t/222222222222", None, "There is no table with that code."),
        ("/t/short/tv", None, "There is no table with that code."),
        ("/t/222222222222/scores.csv", BROWSER, "There is no table with that code."),
        ("/nowhere", BROWSER, "There is nothing at this address."),
    ]:
        page = server.get(path, headers)
        assert (page.status, page.headers.get_content_type()) == (404, "text/html")
        assert words in page.body.decode()
    assert server.get("/nowhere").refusal == (404, "not_found")
    assert server.get("/api/tables/222222222222/hint", BROWSER).refusal == (404, "unknown_table")


def test_the_learning_page_has_every_variation(server):
    text = html.unescape(server.get("/learn").body.decode())
    assert [name for name, one in VARIATIONS.items() if str(variation_rule(one)) not in text] == []
