"""The ceiling: aiohttp acknowledging a move and sending six small views. No rules, checks or disk."""

import sys
from collections import defaultdict

import msgspec
import uvloop
from aiohttp import WSMsgType, web

SEATS = [
    {"id": f"p{seat}", "name": f"Player {seat}", "status": "blind", "points": 100, "cards": None}
    for seat in range(6)
]
tables: dict[str, list[web.WebSocketResponse]] = defaultdict(list)


async def play(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    table = tables[request.match_info["table"]]
    table.append(socket)
    async for frame in socket:
        move = msgspec.json.decode(frame.data)
        turn = move["turn"] + 1
        ack = {"type": "ack", "id": move["id"], "version": turn}
        await socket.send_frame(msgspec.json.encode(ack), WSMsgType.TEXT)
        for seat, viewer in enumerate(table):
            view = {"you": seat, "turn": turn, "to_act": turn % 6, "pot": 6, "offers": [], "seats": SEATS}
            message = {"type": "view", "version": turn, "view": view}
            await viewer.send_frame(msgspec.json.encode(message), WSMsgType.TEXT)
    table.remove(socket)
    return socket


if __name__ == "__main__":
    app = web.Application()
    app.router.add_get("/{table}", play)
    port, loop = int(sys.argv[1]), uvloop.new_event_loop()
    web.run_app(app, host="127.0.0.1", port=port, access_log=None, print=None, loop=loop)
