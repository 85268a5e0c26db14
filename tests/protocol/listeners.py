"""The server's own runner and audience, with sockets that only keep the bytes that they are given."""

from teenpatti.protocol.older_clients import NEW_ROUNDS, NEW_VALUES
from teenpatti.server.live.audience import Audience, greet
from teenpatti.table import Runner

# What a client understands, and whether it asks for the round: release 1's, the page, and a later one.
CLIENTS = [(frozenset(), True), (frozenset([NEW_VALUES]), False), (frozenset([NEW_VALUES, NEW_ROUNDS]), True)]


class Listener:
    greeted = True

    def __init__(self, player, understands, wants_round):
        self.player, self.understands, self.wants_round = player, understands, wants_round

    def send(self, message):
        self.heard = message


class Listeners:
    """Follows an evening. Whatever a server would keep from one update to the next is kept."""

    def __init__(self, evening):
        self.evening, self.audience = evening, Audience()
        self.runner = Runner(evening.table, evening.rng, 1, evening.now, lambda: evening.now)

    def update(self, clients=CLIENTS):
        """The bytes that each player and a watcher are sent now, by viewer and client."""
        evening, runner = self.evening, self.runner
        runner.adopt(evening.table)
        runner.set_online(frozenset(evening.online), evening.now)
        viewers = [*(member.id for member in evening.table.members), None]
        listeners = {(viewer, client): Listener(viewer, *client) for viewer in viewers for client in clients}
        self.audience.connections = [*listeners.values()]
        self.audience.show(runner, evening.now, evening.events)
        return {key: listener.heard for key, listener in listeners.items()}

    def greeting(self, viewer, client):
        listener = Listener(viewer, *client)
        greet(listener, self.runner, self.evening.now)
        return listener.heard
