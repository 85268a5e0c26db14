"""Six players at one table of each server. `move` returns once all six have been told of it."""

import random
import secrets

import msgspec
from aiohttp import ClientSession, ClientWebSocketResponse
from msgspec import Struct

from teenpatti import Offer

SEATS = 6


class Seats:
    def __init__(self, session: ClientSession, url: str, rng: random.Random) -> None:
        self.session, self.url, self.rng = session, url, rng
        self.sockets: list[ClientWebSocketResponse] = []

    async def open(self) -> None:
        raise NotImplementedError

    async def move(self) -> None:
        raise NotImplementedError

    async def keep_alive(self) -> None:
        """Show that the players are still there, while nobody moves or reads."""
        for socket in self.sockets:
            await socket.pong()

    async def close(self) -> None:
        for socket in self.sockets:
            await socket.close()


class _View(Struct):
    turn: int
    to_act: int | None
    offers: list[Offer]


class _Message(Struct):
    type: str
    version: int = 0
    view: _View | None = None


_decode = msgspec.json.Decoder(_Message).decode
_WEIGHTS = {"chaal": 6, "look": 3, "pack": 1.5, "sideshow": 1, "show": 3, "accept": 1, "refuse": 1}


class TeenPatti(Seats):
    """Rounds of about 20 moves, with looks, raises, sideshows and shows. A deal counts as a move."""

    rounds = 0
    weights = _WEIGHTS
    view_bytes = 0

    async def open(self) -> None:
        made = await self._post("", {"name": "Player 0", "settings": {"starting_points": 1_000_000}})
        self.code, tokens = made["table"], [made["token"]]
        for seat in range(1, SEATS):
            tokens.append((await self._post(f"/{self.code}/players", {"name": f"Player {seat}"}))["token"])
        self.version, self.views = SEATS, []
        for token in tokens:
            address = f"{self.url}/api/tables/{self.code}/socket?understands=new_values"  # as the page does
            socket = await self.session.ws_connect(address)
            await socket.send_json({"type": "hello", "token": token})
            self.views.append(_decode(await socket.receive_str()).view)
            self.sockets.append(socket)

    async def _post(self, path: str, body: dict) -> dict:
        async with self.session.post(
            f"{self.url}/api/tables{path}", json=body, raise_for_status=True
        ) as reply:
            return await reply.json()

    async def move(self) -> None:
        seat, message = self.views[0].to_act, {"type": "deal", "id": secrets.token_hex(8)}
        if seat is None:
            self.rounds += 1
        else:
            view = self.views[seat]
            offer = self.rng.choices(view.offers, [self.weights[offer.move] for offer in view.offers])[0]
            amount = offer.max if self.rng.random() < 0.05 else offer.cost
            move = f"chaal {amount}" if offer.move == "chaal" else offer.move
            message |= {"type": "move", "turn": view.turn, "move": move}
        await self.sockets[seat or 0].send_str(msgspec.json.encode(message).decode())
        self.version += 1
        for viewer, socket in enumerate(self.sockets):
            while True:
                text = await socket.receive_str()
                received = _decode(text)
                assert received.type != "error", text
                if received.view and received.version == self.version:
                    self.views[viewer] = received.view
                    self.view_bytes += len(text)
                    break


class Bare(Seats):
    turn = 0

    async def open(self) -> None:
        address = f"{self.url}/{secrets.token_hex(8)}"
        self.sockets = [await self.session.ws_connect(address) for _ in range(SEATS)]

    async def move(self) -> None:
        message = {"type": "move", "id": secrets.token_hex(8), "turn": self.turn, "move": "chaal 2"}
        await self.sockets[self.turn % SEATS].send_str(msgspec.json.encode(message).decode())
        self.turn += 1
        for socket in self.sockets:
            while not _decode(await socket.receive_str()).view:
                pass


class _Turn(Struct, rename="camel"):
    current_player: str


class _State(Struct):
    ctx: _Turn
    number: int = msgspec.field(name="_stateID")


_decode_update = msgspec.json.Decoder(tuple[str, str, _State, msgspec.Raw]).decode


class BoardgameIo(Seats):
    """Speaks socket.io's wire format directly, so that one load generator drives every server."""

    EVENT = "42/cards,"
    state = _State(_Turn("0"), 0)

    async def open(self) -> None:
        self.match = secrets.token_hex(8)
        for seat in range(SEATS):
            socket = await self.session.ws_connect(f"{self.url}/socket.io/?EIO=4&transport=websocket")
            await socket.send_str("40/cards,")
            await self._read(socket, "40/cards,")
            await self._emit(socket, "sync", self.match, str(seat), None, SEATS)
            await self._read(socket, f'{self.EVENT}["sync"')
            self.sockets.append(socket)

    async def keep_alive(self) -> None:
        for socket in self.sockets:
            await socket.send_str("3")

    async def _emit(self, socket: ClientWebSocketResponse, *event: object) -> None:
        await socket.send_str(self.EVENT + msgspec.json.encode(event).decode())

    async def _read(self, socket: ClientWebSocketResponse, start: str) -> str:
        while not (text := await socket.receive_str()).startswith(start):
            if text == "2":  # its heartbeat
                await socket.send_str("3")
        return text

    async def move(self) -> None:
        player, number = self.state.ctx.current_player, self.state.number
        move = "pack" if self.rng.random() < 0.15 else "chaal"
        action = {"type": "MAKE_MOVE", "payload": {"type": "play", "args": [move], "playerID": player}}
        await self._emit(self.sockets[int(player)], "update", action, number, self.match, player)
        for socket in self.sockets:
            text = await self._read(socket, f'{self.EVENT}["update"')
            self.state = _decode_update(text.removeprefix(self.EVENT))[2]
            assert self.state.number == number + 1


class Colyseus(Seats):
    """Speaks its wire format. Patches aren't decoded: the turn is followed here, and checked there."""

    JOIN, MESSAGE, STATE, PATCH = b"\x0a", b"\x0d", b"\x0e", b"\x0f"

    async def open(self) -> None:
        self.to_act, self.pot, self.betting, wanted = 0, SEATS, set(range(SEATS)), "create/cards"
        for seat in range(SEATS):
            async with self.session.post(f"{self.url}/matchmake/{wanted}", json={"seat": seat}) as reply:
                kept = await reply.json()
            wanted = f"joinById/{kept['roomId']}"
            address = f"{self.url}/{kept['processId']}/{kept['roomId']}?sessionId={kept['sessionId']}"
            socket = await self.session.ws_connect(address)
            assert (await socket.receive_bytes()).startswith(self.JOIN)
            await socket.send_bytes(self.JOIN)
            assert (await socket.receive_bytes()).startswith(self.STATE)
            self.sockets.append(socket)

    async def move(self) -> None:
        move, seat = "pack" if self.rng.random() < 0.15 else "chaal", self.to_act
        await self.sockets[seat].send_bytes(
            self.MESSAGE + b"".join(map(msgspec.msgpack.encode, ["play", move]))
        )
        if move == "pack":
            self.betting.remove(seat)
        else:
            self.pot += 2
        if len(self.betting) == 1 or self.pot >= 50:
            self.pot, self.betting = SEATS, set(range(SEATS))
        self.to_act = min(self.betting, key=lambda other: (other - seat - 1) % SEATS)
        for socket in self.sockets:
            assert (await socket.receive_bytes()).startswith(self.PATCH)
