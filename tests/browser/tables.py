"""Tables set up for browser tests, and ways to read them off the screen."""

from itertools import combinations

from playwright.sync_api import expect

NAMES = [
    "Asha",
    "Rohan",
    "दादी माँ",
    "Venkatanarasimha Rajuvaripeta",
    "Meera",
    "Kabir 🎉",
    "Zoya",
    "Ishaan",
    "Harpreet",
    "Anjali",
]
# Every hand makes 999, so every comparison is a tie.
ALL_EQUAL = {"name": "All equal", "order": "999", "wild_ranks": "AKQJT8765432"}


class Party:
    """A table at which everyone has a socket. Player p1 hosts and, after `deal`, acts first."""

    def __init__(self, server, remote, count, **options):
        self.code, self.tokens = server.new_table(*NAMES[:count], **options)
        self.players = [remote(self.code, token) for token in self.tokens]
        self.host = self.players[0]

    def seat(self, phone, index=0):
        return phone.sit(self.code, self.tokens[index])

    def deal(self):
        self.host.do("choose_dealer", player=self.host.view["seats"][-1]["id"])
        self.host.do("deal")

    def play(self, *moves):
        for move in moves:
            self.players[self.host.view["to_act"]].move(move)


def first_load(server, party, phone):
    """The compressed size in Hindi of each file that a new phone fetches, up to a round's first turn."""
    paths = set()
    phone.context.on(
        "request", lambda request: paths.add(request.url.removeprefix(phone.origin).split("#")[0])
    )
    party.deal()
    party.seat(phone).page.wait_for_load_state("networkidle")
    headers = {"Accept-Encoding": "gzip", "Accept-Language": "hi"}
    return {path: len(server.get(path, headers).body) for path in paths}


def move_button(phone, move):
    return phone.page.locator(f'[data-move="{move}"]')


def seat(phone, player):
    return phone.page.locator(f'[data-player="{player}"]')


def sees_pot(phone, points):
    expect(phone.page.locator(".pot b")).to_have_text(str(points))


def sees_points(phone, points):
    for number, held in enumerate(points, 1):
        expect(seat(phone, f"p{number}").locator(".points")).to_have_text(f"{held} points")


def pick(phone, cards):
    for card in cards.split():
        phone.page.locator(f".pick-{card[1]}").click()
        phone.page.locator(f'[data-pick="{card}"]').click()


def close_panels(phone):
    while phone.page.locator("dialog[open]").count():
        phone.tap("Close")


# The seats find their places a frame after the screen changes size.
BOXES = """async (seats) => {
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  return [...document.querySelectorAll(`${seats}, .middle > *, .hand, .notices, .dock, .top-bar`)]
    .map((element) => [element.className, element.getBoundingClientRect().toJSON()]);
}"""


def assert_everything_fits(phone, size, *, seats_may_scroll=False):
    boxes = phone.page.evaluate(BOXES, ".ring .seat, .list :has(> .seat)" if seats_may_scroll else ".seat")
    for name, box in boxes:
        assert (
            min(box["left"], box["top"]) >= 0 and box["right"] <= size[0] and box["bottom"] <= size[1] + 1
        ), (name, size)
    for (one, a), (other, b) in combinations(boxes, 2):
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
        assert min(across, down) <= 1, (one, other, size)
