"""A group on a real server, as its people use it. Tests and benchmarks share this."""

from tests.server.harness import Client

NAMES = [f"Guest {letter}{number}" for letter in "ABCDEFGHJK" for number in range(2, 23)]


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


class Guests:
    """`tokens` are by person id, and `organiser` is the token that commands are sent with."""

    def __init__(self, server, code, organiser):
        self.server, self.code, self.organiser = server, code, organiser
        self.path = f"/api/groups/{code}"
        self.tokens = {self.view()["you"]: organiser}

    @classmethod
    def gather(cls, server, count, **options):
        made = server.post("/api/groups", {"title": "Diwali", "name": NAMES[0], **options})
        assert made.status == 201, made.body
        guests = cls(server, made.json["group"], made.json["token"])
        for name in NAMES[1:count]:
            guests.join(name)
        return guests

    def join(self, name, **fields):
        joined = self.server.post(f"{self.path}/people", {"name": name, **fields})
        assert joined.status == 201, joined.body
        id = self.view(joined.json["token"])["you"]
        self.tokens[id] = joined.json["token"]
        return id

    def view(self, token=None):
        reply = self.server.get(self.path, bearer(token or self.organiser))
        assert reply.status == 200, reply.body
        return reply.json

    def people(self, field):
        return {person["id"]: person[field] for person in self.view()["people"]}

    def history(self, query=""):
        return self.server.get(f"{self.path}/history{query}", bearer(self.organiser)).json

    def ask(self, type, token=None, **fields):
        path, body = ("seating", fields) if type == "seating" else ("commands", {"type": type, **fields})
        return self.server.post(f"{self.path}/{path}", body, bearer(token or self.organiser))

    def do(self, type, token=None, **fields):
        reply = self.ask(type, token, **fields)
        assert reply.status == 200, reply.body
        return reply.json

    def phone(self, table, id=None):
        """A socket at one of the view's `tables`, by default its host's."""
        return Client(self.server.url, table["code"], self.tokens[id or table["host"]])

    def socket(self, token=None):
        client = Client(self.server.url, self.code, token)
        client.address = f"{self.server.url}{self.path}/socket"
        return client

    async def play_round(self, table):
        """Everyone but the host is packed for. Gives each player's gain."""
        async with self.phone(table) as host:
            await host.do("deal")
            return await finish_round(host)


async def finish_round(host):
    """The host, who must have dealt with a boot of 1, takes the pot."""
    others = [seat["id"] for seat in host.view["seats"] if seat["status"] == "blind"]
    others.remove(host.view["your_id"])
    for id in others:
        await host.do("pack_for", player=id)
        await host.do("sit_in", player=id)
    return dict.fromkeys(others, -1) | {host.view["your_id"]: len(others)}
