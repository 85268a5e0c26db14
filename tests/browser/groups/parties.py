"""Groups set up for browser tests, and ways to read them off the screen."""

from playwright.sync_api import expect

from tests.browser.tables import NAMES

GUESTS = [*NAMES, "Tara", "Nani", "Farhan", "Gurleen"]


class Group:
    """A group made over HTTP. The first of `names` organises it."""

    def __init__(self, server, names, title="Sharma Diwali"):
        self.server = server
        made = server.post("/api/groups", {"title": title, "name": names[0]}).json
        self.code, self.tokens = made["group"], {names[0]: made["token"]}
        self.organiser = {"Authorization": f"Bearer {made['token']}"}
        for name in names[1:]:
            self.tokens[name] = self.post("people", name=name)["token"]

    def post(self, route, **body):
        reply = self.server.post(f"/api/groups/{self.code}/{route}", body, self.organiser)
        assert reply.status < 300, reply.body
        return reply.json

    @property
    def view(self):
        return self.server.get(f"/ui/groups/{self.code}").json

    def person(self, name):
        return next(person for person in self.view["people"] if person["name"] == name)

    def open(self, phone, name):
        phone.open(f"/g/{self.code}#seat={self.tokens[name]}")
        expect(phone.page.locator(".group-head")).to_be_visible()
        return phone

    def play_round(self, remote):
        """At each table with dealt cards, everyone packs until two are left to show."""
        for table in self.view["tables"]:
            if table["cards"] == "dealt":
                players = {
                    seat["id"]: remote(table["code"], self.tokens[seat["name"]]) for seat in table["seats"]
                }
                view = players[table["host"]].do("deal")
                while view["phase"] == "playing":
                    last_two = sum(seat["status"] != "packed" for seat in view["seats"]) == 2
                    view = players[view["seats"][view["to_act"]]["id"]].move("show" if last_two else "pack")


def join(phone, link, name):
    phone.open(link).page.get_by_label("Your name").fill(name)
    phone.tap("Join the group")
    return phone


def is_at(phone, table):
    expect(phone.page).to_have_url(f"{phone.origin}/t/{table}")
    expect(phone.page.locator(".dock")).to_be_visible()


_ROWS = """(rows) => rows.map((row) => [".score-place", ".score-name b", ".score-net"]
  .map((part) => row.querySelector(part).textContent))"""


def ranking(phone):
    """Each row on top as (place, name, net)."""
    rows = phone.top.locator(".score-standings li").evaluate_all(_ROWS)
    return [(int(place), name, int(net.replace("−", "-"))) for place, name, net in rows]


def sees_ranking(phone, nets):
    """The ranking on top has just these nets, best first, and equals share a place."""
    wanted = sorted(
        (1 + sum(other > net for other in nets.values()), name, net) for name, net in nets.items()
    )
    for _ in range(300):
        if sorted(shown := ranking(phone)) == wanted:
            break
        phone.page.wait_for_timeout(100)
    assert sorted(shown) == wanted
    assert [place for place, _, _ in shown] == [place for place, _, _ in wanted]
