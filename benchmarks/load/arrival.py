"""From a link to the name box, over a slow line. Chromium's own throttle would spare the handshakes."""

import asyncio
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from statistics import median

from playwright.sync_api import Browser

from tests.browser.phones import HOST, PHONE, Phone
from tests.server.harness import Server

BITS_A_SECOND = 1_600_000
ROUND_TRIP = 0.3
VISITS = 3

_NAME_BOX_DRAWN = """() => new Promise((resolve) => {
  const drawn = () => document.querySelector("input[name=name]");
  const frame = () => (drawn() ? resolve(performance.now()) : requestAnimationFrame(frame));
  frame();
})"""


class Line:
    """One direction, which all of a phone's connections share."""

    free_at = 0.0

    async def carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        on_the_way: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def send() -> None:
            packet = b"start"
            while packet:
                packet = await reader.read(1460)
                self.free_at = max(self.free_at, time.monotonic()) + 8 * len(packet) / BITS_A_SECOND
                on_the_way.put_nowait((self.free_at + ROUND_TRIP / 2, packet))

        async def deliver() -> None:
            while (next_up := await on_the_way.get())[1]:
                await asyncio.sleep(next_up[0] - time.monotonic())
                if not writer.is_closing():
                    writer.write(next_up[1])
            writer.close()

        await asyncio.gather(send(), deliver())


@contextmanager
def slow_line(port: int) -> Iterator[int]:
    """A port that leads slowly to `port`."""
    up, down, loop = Line(), Line(), asyncio.new_event_loop()

    async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        await asyncio.sleep(ROUND_TRIP)  # TCP's handshake
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        with suppress(ConnectionError):
            await asyncio.gather(up.carry(reader, far_writer), down.carry(far_reader, writer))

    threading.Thread(target=loop.run_forever, daemon=True).start()
    listening = asyncio.run_coroutine_threadsafe(asyncio.start_server(relay, "127.0.0.1", 0), loop).result()
    yield listening.sockets[0].getsockname()[1]
    loop.call_soon_threadsafe(listening.close)


def measure_arrival(browser: Browser, server: Server) -> None:
    code, _ = server.new_table("Asha")
    with slow_line(server.port) as port:
        for language in ("en", "hi"):
            first, second = [], []
            for _ in range(VISITS):
                phone = Phone(browser, server, PHONE, language=language)
                for times in (first, second):
                    phone.open("about:blank").page.goto(f"http://{HOST}:{port}/t/{code}", wait_until="commit")
                    times.append(phone.page.evaluate(_NAME_BOX_DRAWN) / 1000)
                    phone.page.wait_for_load_state("networkidle")
                phone.context.close()
            print(
                f"From link to name box at 1.6 Mbit/s and 300 ms ({language}), median of {VISITS}: "
                f"{median(first):.1f} s, and {median(second):.1f} s on a second visit"
            )
