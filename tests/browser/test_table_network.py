"""Phones that sleep, taps that repeat, answers that get lost and servers that stop."""

from playwright.sync_api import expect

from teenpatti.server.limits import SOCKETS_PER_PLAYER
from tests.browser.tables import Party, move_button, sees_pot


class Wire:
    """Stands between a page and the server, and can make a socket silently lose what it carries."""

    def __init__(self, phone):
        self.received, self.sockets, self.cut = [], 0, {}
        phone.context.route_web_socket("**/socket*", self._connect)

    def _connect(self, page):
        self.sockets += 1
        number, server = self.sockets, page.connect_to_server()

        def down(message):
            if number not in self.cut:
                self.received.append(message)
                page.send(message)

        server.on_message(down)
        page.on_message(lambda message: self.cut.get(number) == "both ways" or server.send(message))

    def lose(self, what):
        self.cut[self.sockets] = what


def wake(phone):
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_a_double_tap_is_charged_once(server, phone, remote):
    party = Party(server, remote, 3, cards="real")
    mine = party.seat(phone())
    party.deal()
    expect(move_button(mine, "chaal")).to_be_enabled()
    # With real cards the second tap would be the next player's bet, so wait until it is theirs.
    move_button(mine, "chaal").evaluate(
        """(button) => new Promise((done) => {
          const again = new MutationObserver(() => { again.disconnect(); button.click(); done(); });
          again.observe(document.querySelector(".pot b"), { characterData: true, subtree: true });
          button.click();
          button.click();
        })"""
    )
    expect(move_button(mine, "chaal")).to_be_enabled()
    assert party.host.view["pot"] == 4
    expect(mine.page.locator(".toast")).to_have_count(0)


def test_a_phone_that_slept_through_two_bets_catches_up_on_waking(server, phone, remote):
    party, mine = Party(server, remote, 3), phone()
    wire = Wire(mine)
    party.seat(mine, 2)
    party.deal()
    sees_pot(mine, 3)
    wire.lose("both ways")
    party.play("chaal 2", "chaal 4")
    wake(mine)
    sees_pot(mine, 9)
    expect(move_button(mine, "chaal")).to_have_text("Chaal 4")
    assert party.host.view["seats"][2]["status"] == "blind", "a disconnection packs nobody"
    assert not any('"cards":["' in message for message in wire.received), "a blind player is sent no cards"


def test_a_move_whose_answer_was_lost_is_resent_and_acts_once(server, phone, remote):
    party, mine = Party(server, remote, 2), phone()
    wire = Wire(mine)
    party.seat(mine)
    party.deal()
    expect(move_button(mine, "chaal")).to_be_enabled()
    wire.lose("answers")
    mine.tap("Chaal 1")
    wake(mine)
    sees_pot(mine, 3)
    party.play("chaal 1")
    expect(move_button(mine, "chaal")).to_be_enabled()
    assert party.host.view["pot"] == 4 and any('"ack"' in message for message in wire.received)
    expect(mine.page.locator(".toast")).to_have_count(0)


def test_a_join_whose_answer_was_lost_takes_one_seat(server, phone, remote):
    party, mine = Party(server, remote, 1), phone()

    def lose_the_answer(route):
        key = {"Idempotency-Key": route.request.headers["idempotency-key"]}
        assert (
            server.post(f"/api/tables/{party.code}/players", route.request.post_data_buffer, key).status
            == 201
        )
        route.abort()

    mine.page.route("**/players", lose_the_answer, times=1)
    mine.open(f"/t/{party.code}").page.get_by_label("Your name").fill("Meera")
    mine.tap("Join the table")
    mine.sees("Can’t reach the server")
    mine.tap("Join the table")
    mine.sees("Waiting for the deal")
    assert [seat["name"] for seat in party.host.view["seats"]] == ["Asha", "Meera"]


def test_closing_an_old_tab_leaves_the_player_connected(server, phone, remote):
    party = Party(server, remote, 2)
    party.players[1].close()
    mine = party.seat(phone(), 1)
    old, mine.page = mine.page, mine.context.new_page()
    mine.open(f"/t/{party.code}").sees("Waiting for the deal")
    old.close()
    party.deal()
    party.play("chaal 1")
    mine.tap("Chaal 1")
    assert party.host.until(lambda view: view["pot"] == 4)["seats"][1]["online"]


def test_the_page_never_looks_live_while_the_server_is_down(server, phone, remote):
    party = Party(server, remote, 2)
    mine = party.seat(phone())
    party.deal()
    expect(move_button(mine, "chaal")).to_be_enabled()
    server.kill()
    try:
        mine.sees("Offline. Reconnecting…")
        expect(mine.page.locator(".dock button:enabled")).to_have_count(0)
        assert "Your turn" not in mine.page.title() + mine.page.locator(".dock").inner_text()
        mine.check("offline")
    finally:
        server.start()
    mine.tap("Chaal 1")
    sees_pot(mine, 3)


def test_a_tab_that_is_one_too_many_says_so_and_stays_out(server, phone, remote):
    party = Party(server, remote, 1)
    party.host.close()
    mine = party.seat(phone())
    for _ in range(SOCKETS_PER_PLAYER):
        remote(party.code, party.tokens[0])
    mine.sees("open in too many other tabs")
    wake(mine)
    expect(mine.page.locator("#app")).to_have_attribute("data-link", "gone")
