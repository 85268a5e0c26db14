"""Views recorded from real tables, and a page that can be shown any of them without playing again."""

from tests.browser.tables import Party

FIVE_AND_A_BOARD = {"name": "Five and a board", "cards": 5, "board": 1, "wild_board": "rank"}
WIDE_BOARD = {"name": "Wide board", "cards": 2, "board": 3, "shared_board": True}

_FEED = """async () => {
  const { page } = await joined["table/state.js"];
  page.connection.stop();
  window.show = (view, events = []) =>
    page.connection.listener.update({ view, events, now: view.deadline ? view.deadline - 25 : 0 });
}"""


def feedable(phone):
    """Cut a phone off from its server. Its page then has `show(view, events)`."""
    phone.page.evaluate(_FEED)
    return phone


def moments(server, remote, count, variation="standard", rules=None, **settings):
    """The host's views of a turn, a sideshow that they are asked for, its outcome, and a showdown."""
    rules = {"preset": "classic", "bet_limit": 2 * count + 1, "pot_limit": None} | (rules or {})
    party = Party(server, remote, count, variation=variation, rules=rules, settings=settings)
    host, views = party.host, {}

    def chaal():
        view = party.players[host.view["to_act"]].view
        party.play(f"chaal {next(offer['cost'] for offer in view['offers'] if offer['move'] == 'chaal')}")

    party.deal()
    views["blind"] = host.view
    for _ in range(count):
        party.play("look")
        chaal()
    views["turn"] = host.view
    if count > 2:
        chaal()
        party.play("sideshow")
        views["sideshow"] = host.view
        party.play("accept")
        views["compared"] = host.view
    while host.view["phase"] == "playing":
        views["last"] = host.view
        chaal()
    views["result"] = host.view
    for player in party.players:
        player.close()
    return views
