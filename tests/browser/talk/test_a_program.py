"""A seat that says it is a bot."""

from playwright.sync_api import expect

from tests.browser.phones import SMALL


def test_a_program_s_seat_gets_a_bot_s_face_and_word(server, remote, phone):
    code, (mine, theirs) = server.new_table("Asha", "Robo")
    robo = remote(code, theirs)
    asha = phone(SMALL).open(f"/t/{code}#seat={mine}")
    robo.do("say_bot")
    remote(code, mine).do("deal")
    seat = asha.page.locator(".seat", has_text="Robo")
    expect(seat.locator("use[href*='#face-bot-']")).to_have_count(1)
    expect(seat.locator(".name i")).to_have_text("bot")
    asha.check("a-program")
    robo.do("say_bot", bot=False)
    expect(seat.locator("use[href*='#face-bot-']")).to_have_count(0)
