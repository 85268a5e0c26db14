"""Faces, chat with watchers, and the link to the video call."""

import re

from playwright.sync_api import expect

from tests.browser.phones import SMALL
from tests.browser.tables import Party


def test_faces_are_picked_and_the_call_is_pinned_for_everyone(server, phone, remote):
    party = Party(server, remote, 3, bots=["easy"])
    host = party.seat(phone(SMALL))
    drawn = host.page.locator(".players .face use")
    expect(drawn).to_have_count(4)
    host.tap("Menu", "Change my face")
    expect(host.button("Quiff, taken by Rohan")).to_be_disabled()
    host.check("faces")
    host.tap("Dupatta")
    expect(drawn.first).to_have_attribute("href", re.compile("/art/faces.svg#face-dupatta$"))

    host.tap("Menu", "Video call")
    link = host.top.get_by_label("Link to the call")
    link.fill("http://meet.example.com/diwali")
    host.tap("Pin the link")
    host.sees("must start with https://")
    host.screenshot("call-form")
    link.fill("m\N{CYRILLIC SMALL LETTER IE}et.example.com/diwali")
    host.tap("Pin the link")
    expect(host.page.locator("dialog")).to_have_count(0)
    call = host.page.get_by_role("link", name="Join the call xn--met-rdd.example.com")
    expect(call).to_have_attribute("rel", "noopener noreferrer")
    assert call.evaluate("link => link.href") == "https://xn--met-rdd.example.com/diwali"
    host.page.locator(".players").scroll_into_view_if_needed()
    host.screenshot("call-in-lobby")
    party.deal()
    host.sees("Your turn")
    host.check("call-at-table")
    host.tap("Keep it in the menu")
    expect(call).to_have_count(0)
    host.tap("Menu")
    expect(call).to_be_visible()
    host.screenshot("call-in-menu")
    host.tap("Video call", "Remove the link")
    party.host.until(lambda view: view["call"] is None)


def test_a_watcher_chats_and_the_chat_shows_the_turn(server, phone, remote):
    party = Party(server, remote, 2, settings={"turn_seconds": 600})
    mine, watcher = party.seat(phone(SMALL), 1), phone(SMALL).open(f"/t/{party.code}")
    party.deal()
    watcher.tap("Just watch", "Log and chat")
    watcher.top.get_by_label("Your name").fill("ASHA")
    watcher.top.get_by_label("Say something").fill("Pack, beta!")
    watcher.tap("Send")
    watcher.sees("Asha is a player here.")
    watcher.top.get_by_label("Your name").fill("Mami")
    watcher.tap("Send")
    expect(watcher.top.locator(".chat")).to_have_count(1)
    expect(watcher.page.locator(".unread-count")).to_have_count(0)
    watcher.tap("Well played")
    expect(mine.page.locator(".unread-count")).to_have_text("2")
    party.host.do("chat", text="Don’t listen to her")
    watcher.screenshot("watcher-chat")
    mine.screenshot("unread")

    mine.tap("Log and chat, 3 new")
    lines = ["Watcher Mami Pack, beta!", "Watcher Mami 👏", "Asha Don’t listen to her"]
    expect(mine.top.locator(".chat")).to_have_text(lines)
    party.play("chaal 1")
    expect(mine.top.get_by_text("Your turn", exact=True).first).to_be_in_viewport()
    mine.check("chat-on-my-turn")
    mine.resize((360, 300))  # what a keyboard leaves
    mine.top.get_by_label("Say something").scroll_into_view_if_needed()
    expect(mine.top.locator(".clock")).to_be_in_viewport(ratio=1)
    mine.resize((640, 300))
    expect(mine.top.locator(".chat").last).to_be_in_viewport(ratio=0.9)
    expect(mine.top.get_by_label("Say something")).to_be_in_viewport(ratio=1)
    mine.screenshot("chat-on-its-side")
    mine.resize(SMALL)
    party.host.do("lock")
    watcher.sees("Only players can chat at this table.")
    expect(mine.top.locator(".chat")).to_have_text(lines[2:])
    mine.tap("Go and play")
    expect(mine.page.locator("dialog, .unread-count")).to_have_count(0)

    # Said while the page has no socket, and counted once it has one again.
    mine.page.evaluate("joined['table/state.js'].then(({ page }) => page.connection.stop())")
    party.host.do("chat", text="Don’t listen to her")
    mine.page.evaluate("joined['table/state.js'].then(({ page }) => page.connection.connect(page.token))")
    expect(mine.page.locator(".unread-count")).to_have_text("1")
    mine.page.reload()
    expect(mine.page.locator(".unread-count")).to_have_text("1")
    mine.tap("Log and chat, 1 new")
    mine.page.reload()
    expect(mine.button("Log and chat")).to_have_accessible_name("Log and chat")
