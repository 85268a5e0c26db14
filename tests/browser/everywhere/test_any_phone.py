"""Translators, chat apps, sleeping screens, iOS's rule on sound, and scripts that never arrive."""

import json
import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from teenpatti.web.files import FOLDER
from tests.browser.tables import Party, move_button, sees_pot
from tests.server.harness import wait_for

# As Chrome does, it swaps each text node for <font>s, and does so again for whatever is drawn later.
TRANSLATOR = """() => {
  window.translated = [];
  const pass = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    while (walker.nextNode()) found.push(walker.currentNode);
    for (const node of found) {
      if (!node.data.trim() || node.parentElement.closest("font, noscript, [translate=no]")) continue;
      translated.push(node.data);
      node.replaceWith(Object.assign(document.createElement("font"), { textContent: `«${node.data}»` }));
    }
  };
  pass();
  new MutationObserver(() => setTimeout(pass)).observe(document.body, { subtree: true, childList: true });
}"""

# Plain http has no wake lock, and no browser here has iOS's rule, so these stand in for them.
WAKE_LOCK = """
window.locks = [];
navigator.wakeLock = {
  request: async () => locks[locks.push({ released: false, async release() { this.released = true; } }) - 1],
};"""
IOS_SPEECH = """
window.spoken = [];
let allowed = false;
speechSynthesis.speak = ({ text }) => {
  allowed ||= ["click", "touchend"].includes(window.event?.type);
  if (allowed) spoken.push(text);
};
localStorage["teenpatti.preferences"] = '{"speech": true}';"""


def test_a_translated_page_plays_on_and_keeps_names_codes_and_cards(server, phone, remote):
    party = Party(server, remote, 3)
    mine = party.seat(phone())
    mine.page.evaluate(TRANSLATOR)
    party.deal()
    sees_pot(mine, "«3»")
    label = move_button(mine, "pack").locator("font").first.element_handle()
    party.players[1].do("chat", text="Hello")
    party.play("look")
    expect(mine.page.locator('[data-part="hand"] [data-card]')).to_have_count(3)
    assert label.evaluate("(font) => font.isConnected"), "a redraw leaves a translation in place"
    move_button(mine, "chaal").click()
    sees_pot(mine, "«5»")
    party.play("pack", "look", "show")
    mine.page.get_by_role("button", name="Scores").first.click()
    expect(mine.page.locator(".score-name font").first).to_be_visible()
    translated = mine.page.evaluate("translated")
    assert any("turn" in text for text in translated)
    kept = re.compile(rf"Asha|Rohan|दादी|{party.code[:4]}|\w[♠♥♦♣]|\w-\w+-\w|^[AKQJ]$")
    assert list(filter(kept.search, translated)) == []


def test_the_screen_stays_on_speech_starts_in_a_tap_and_no_socket_is_tried_in_vain(server, phone, remote):
    party, mine, tv = Party(server, remote, 2), phone(), phone()
    mine.context.add_init_script(WAKE_LOCK + IOS_SPEECH)
    tv.context.add_init_script(WAKE_LOCK)

    def locks(screen, held):
        wait_for(lambda: screen.page.evaluate("locks.map((lock) => !lock.released)") == held, held)

    party.seat(mine)
    locks(tv.open(f"/t/{party.code}/tv"), [True])
    locks(mine, [])
    mine.tap("Menu", "Close")
    party.deal()
    locks(mine, [True])
    assert "Your turn" in mine.page.evaluate("spoken.join()")
    mine.page.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))")
    locks(mine, [False, True])
    party.play("pack")
    party.host.do("end_evening")
    locks(mine, [False, False])
    tv.page.close()

    sockets, answers = [], [None, 502, 503]

    def health(route):
        assert sockets == []
        route.fulfill(status=status) if (status := answers.pop(0)) else route.abort()

    mine.page.route("**/healthz", health)
    mine.page.on("websocket", lambda socket: sockets.append(socket))
    # The next ping is lost, as on a dead socket.
    mine.page.evaluate("""() => {
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = function () { WebSocket.prototype.send = send; this.close(); };
      dispatchEvent(new Event("online"));
    }""")
    for link in ("offline", "online"):
        expect(mine.page.locator("#app")).to_have_attribute("data-link", link)
    assert (answers, len(sockets)) == ([], 1)


def test_a_download_is_a_plain_link_that_another_app_can_fetch(server, phone, remote):
    party = Party(server, remote, 2)
    party.deal()
    party.play("pack")
    mine = party.seat(phone())

    def fetched(button):
        with mine.page.expect_download() as download:
            mine.tap(button)
        link = download.value.url
        assert link.startswith(mine.origin) and party.tokens[0] not in link
        return download.value.suggested_filename, server.get(urlsplit(link).path).body

    mine.tap("Scores")
    name, body = fetched("Spreadsheet")
    assert name == "teenpatti-scores-1.csv" and b"Rohan" in body
    name, body = fetched("Records")
    assert name == "teenpatti-rounds-1.jsonl"
    assert ["?" in player["cards"] for player in json.loads(body)["players"]] == [False, True]
    mine.tap("Picture")
    name, body = fetched("Save the picture")
    assert name == "teenpatti-scores.png" and body.startswith(b"\x89PNG")


def test_a_script_that_fails_gives_a_message_and_a_retry(server, phone, remote):
    party, mine = Party(server, remote, 2), phone(language="hi-IN")
    page, notice = mine.page, mine.page.get_by_text("इस पेज का कुछ हिस्सा लोड नहीं हुआ").filter(visible=True)
    page.route("**/*.js", lambda route: route.abort())
    mine.open("/")
    expect(notice).to_be_visible()
    page.unroute("**/*.js")

    page.route("**/table/main.js", lambda route: route.abort())
    page.route("**/parts/scores.js", lambda route: route.abort())
    party.deal()
    party.play("pack")
    mine.open(f"/t/{party.code}#seat={party.tokens[0]}")
    expect(notice).to_be_visible()
    mine.screenshot("not-loaded")
    page.unroute("**/table/main.js")
    page.get_by_role("link", name="फिर कोशिश करें").click()
    expect(page.locator(".dock")).to_be_visible()
    expect(notice).to_have_count(0)

    mine.tap("स्कोर")
    expect(notice).to_be_visible()
    mine.screenshot("not-loaded-later")
    page.unroute("**/parts/scores.js")
    with page.expect_navigation():
        mine.tap("फिर कोशिश करें")
    mine.tap("स्कोर")
    expect(page.locator(".score-name")).to_have_count(2)

    # A browser that is too old can't parse a script.
    page.route(
        "**/table/main.js", lambda route: route.fulfill(body="new syntax!", content_type="text/javascript")
    )
    page.reload()
    expect(notice).to_be_visible()
    assert mine.faults
    mine.faults.clear()


def test_every_late_import_can_report_its_failure():
    bare = re.compile(r"(?<!latePart\()(?<!typeof )\bimport\(")
    assert [path.name for path in FOLDER.rglob("*.js") if bare.search(path.read_text("utf-8"))] == []
