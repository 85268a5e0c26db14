"""Views recorded from real tables, and a page that can be shown any of them without playing again."""

from tests.browser.tables import Party

FIVE_AND_A_BOARD = {"name": "Five and a board", "cards": 5, "board": 1, "wild_board": "rank"}
WIDE_BOARD = {"name": "Wide board", "cards": 2, "board": 3, "shared_board": True}

_FEED = """async () => {
  const { page } = await joined["table/state.js"];
  page.connection.stop();
  const { token } = page;
  window.show = (view, events = []) => {
    Object.assign(page, { token: view.you === null ? null : token, watching: true });
    page.connection.listener.update({ view, events, now: view.deadline ? view.deadline - 25 : 0 });
  };
}"""


def feedable(phone):
    """Cut a phone off from its server. Its page then has `show(view, events)`."""
    phone.page.evaluate(_FEED)
    return phone


def moments_alone(server, remote, bots):
    """One person's views of a first turn and its result, with bots that show their cards."""
    settings = {"bots_show": True}
    code, [token] = server.new_table("Asha", bots=["easy"] * bots, settings=settings)
    person = remote(code, token)
    person.do("choose_dealer", player=f"p{bots + 1}")
    views = {"alone, turn": person.do("deal")}
    person.move("pack")
    views["alone, result"] = person.until(lambda view: view["result"])
    person.close()
    return views


def moments(
    server, remote, count, variation="standard", rules=None, *, cards="dealt", watching=False, **settings
):
    """The host's or a watcher's views of a turn, a sideshow, its outcome, and a showdown."""
    rules = {"preset": "classic", "bet_limit": 2 * count + 1, "pot_limit": None} | (rules or {})
    party = Party(server, remote, count, variation=variation, rules=rules, cards=cards, settings=settings)
    host, views = party.host, {}
    viewer = remote(party.code) if watching else host

    def chaal():
        view = party.players[host.view["to_act"]].view
        party.play(f"chaal {next(offer['cost'] for offer in view['offers'] if offer['move'] == 'chaal')}")

    def declare(moment):
        """With real cards, the players say who won."""
        while question := (view := host.view)["question"]:
            views[moment] = viewer.view
            host.do("declare", turn=view["turn"], winners=question["seats"][:1])

    party.deal()
    views["blind"] = viewer.view
    for _ in range(count):
        party.play("look")
        chaal()
    views["turn"] = viewer.view
    if count > 2:
        chaal()
        party.play("sideshow")
        views["sideshow"] = viewer.view
        party.play("accept")
        declare("who won the sideshow")
        views["compared"] = viewer.view
    while host.view["phase"] == "playing":
        views["last"] = viewer.view
        chaal()
        declare("who won")
    views["result"] = viewer.view
    for player in {*party.players, viewer}:
        player.close()
    return views
