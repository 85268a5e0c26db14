"""`teenpatti play` in a real pseudo-terminal, read through a terminal emulator."""

import asyncio
import os
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from teenpatti.bots import make_bot
from teenpatti.cli.terminal.keyboard import split_keys
from teenpatti.client import Client

if sys.platform == "win32":
    pytest.skip("Windows has no pseudo-terminals", allow_module_level=True)

import pexpect
import pyte

LOCAL = ("--seed", "136", "--pace", "0")  # with 3 bots or 9, this seed has the person act first
COLOUR = re.compile(r"\x1b\[(?:\d+;)*(?:3\d|4\d|9\d)[;m]")


class Terminal:
    def __init__(self, *args, cwd=None, **env):
        quiet = {
            name: value
            for name, value in os.environ.items()
            if not re.search("COLOR|COLUMNS|LINES|TTY", name)
        }
        self.screen = pyte.Screen(80, 24)
        self._stream = pyte.Stream(self.screen)
        self.raw = ""
        self.child = pexpect.spawn(
            sys.executable,
            ["-P", "-m", "teenpatti", "play", *args],
            env=quiet | {"TERM": "xterm-256color"} | env,
            cwd=cwd,
            dimensions=(24, 80),
            encoding="utf-8",
        )
        self.child.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)
        assert "Traceback" not in self.raw and "Something went wrong" not in self.raw

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip()

    def read(self):
        """Take in what has been written, and say whether the program is still there."""
        try:
            written = self.child.read_nonblocking(65536, 0.05)
        except (pexpect.TIMEOUT, pexpect.EOF) as quiet:
            return isinstance(quiet, pexpect.TIMEOUT)
        self.raw += written
        self._stream.feed(written)
        return True

    def see(self, pattern):
        deadline = time.monotonic() + 60
        while not (found := re.search(pattern, self.text)):
            assert self.read() and time.monotonic() < deadline, f"no {pattern} in\n{self.text}"
        return found

    def press(self, keys):
        self.child.send(keys)

    def finish(self):
        while self.read():
            pass
        self.child.close()
        return self.child.exitstatus

    def play_on(self):
        """Look, then compare whenever possible, until the final scores."""
        answered = None
        while True:
            keys = self.see(r"(?s)Final scores|\n(\[[^\n]*\[q\] quit)\Z")[1]
            if keys is None:
                return
            choice = next((key for key in ("Enter", *"lysca", "p") if f"[{key}]" in keys), None)
            if choice and self.text != answered:
                answered = self.text
                self.press("\r" if choice == "Enter" else choice)
            self.read()

    def scores(self):
        self.see(r"(?s)Final scores.*\n─{70}")
        rows = re.findall(r"\d\.\s+(\w+)\s+(\d+)\s+([+-]\d+)", self.text.partition("Final scores")[2])
        return {name: (int(points), int(net)) for name, points, net in rows}


def test_a_whole_evening_against_bots():
    with Terminal(*LOCAL, "--rounds", "4", "--name", "Asha", "--variation", "joker") as terminal:
        terminal.play_on()
        scores = terminal.scores()
        assert terminal.finish() == 0 and not terminal.screen.cursor.hidden
    assert len(scores) == 4 and "Asha" in scores
    assert sum(points for points, _ in scores.values()) == 400
    assert all(points - net == 100 for points, net in scores.values())
    assert re.findall(r"Round (\d): ", terminal.raw) == list("1234") and COLOUR.search(terminal.raw)
    assert re.search(r"Your cards were .* is usual", re.sub(r"\s+", " ", terminal.text))


def test_the_bots_finish_and_show_their_cards_once_you_pack():
    with Terminal("--seed", "136", "--speed", "fast", "--bots-show") as terminal:
        terminal.see(r"Your turn\.\n.*\[q\] quit")
        terminal.press("p")
        terminal.see("The bots will show their cards")
        assert len(re.findall(r"\(bot\).*(?:[♠♥♦♣].*){3}", terminal.text)) == 3


def test_cards_stay_down_until_you_look_and_a_raise_can_be_sized():
    options = (
        "--bots",
        "9",
        "--rules",
        "classic",
        "--set",
        "boot=4",
        "--points",
        "9999",
    )
    with Terminal(*LOCAL, *options, "--name", "[red]Asha", NO_COLOR="1") as terminal:
        terminal.see(r"Your turn\.\n.*\[q\] quit")
        assert "Round 1 of 10" in terminal.text and "[red]Asha" in terminal.text
        assert not re.search("[♠♥♦♣]", terminal.raw)
        terminal.press("l")
        most = int(terminal.see(r"beats \d+% of hands\.\n.*\[r\] raise (\d+)")[1])
        assert len(re.findall("[♠♥♦♣]", terminal.text)) == 3
        terminal.press("\x1b[C\x1b[D")  # right does nothing at the top, and its C is no chaal
        terminal.see(rf"\[r\] raise {most - 2} ")
        terminal.press("h")
        terminal.see("expert")
        terminal.press("r")
        while f"raises, paying {most - 2}. The stake is 7." not in terminal.raw:
            assert terminal.read()
        terminal.press("\x04")
        assert terminal.finish() == 0
    assert not COLOUR.search(terminal.raw)


def test_quitting_with_a_live_hand_asks_first():
    with Terminal(*LOCAL, TERM="dumb") as terminal:
        terminal.see("Your turn")
        terminal.press("q")
        terminal.see("Press q again")
        terminal.press("q")
        assert terminal.finish() == 0 and "\x1b" not in terminal.raw


def test_ctrl_c_gives_the_terminal_back():
    with Terminal(*LOCAL) as terminal:
        terminal.see("Your turn")
        assert not terminal.child.getecho() and terminal.screen.cursor.hidden
        terminal.child.sendintr()
        while terminal.read():
            pass
        assert terminal.child.getecho() and not terminal.screen.cursor.hidden
        assert terminal.finish() == 130


def test_keys_that_arrive_together_are_told_apart():
    assert split_keys("C\x1b[A\x1b[1;5C\x1bOD\xe0K\r") == ["c", "+", "\x1b[1;5c", "-", "-", "Enter"]


async def test_an_evening_at_a_running_table_beside_your_own_bot(server, tmp_path):
    (tmp_path / "mybots.py").write_text(
        "class Timid:\n    def choose(self, view, rng):\n        return 'pack'\n"
    )
    code, (token,) = server.new_table("Host", settings={"rounds": 2, "auto_deal": True})
    link = f"{server.url}/t/{code}"
    async with Client(link, token=token) as host:
        with Terminal(link) as person, Terminal(link, "--bot", "mybots:Timid", cwd=tmp_path) as bot:
            await asyncio.to_thread(person.see, "Your name:")
            person.press("Asha\r")
            await asyncio.to_thread(person.see, "Ready for the deal")
            await asyncio.to_thread(bot.see, "Timid is seated")
            await host.send("deal")
            assert [seat.name for seat in host.view.seats if seat.program] == ["Timid"]
            await asyncio.gather(host.play(make_bot("caller")), asyncio.to_thread(person.play_on))
            expected = {entry.name: (entry.points, entry.net) for entry in host.view.standings}
            assert bot.scores() == expected and expected.keys() == {"Host", "Asha", "Timid"}
            person.press("q")
            assert (person.finish(), bot.finish()) == (0, 0)
            last_scores = re.sub(r"\x1b\[[\d;]*m", "", person.raw).partition("Final scores")[2]
            assert all(
                re.search(rf"{name} +{points} ", last_scores) for name, (points, _) in expected.items()
            )
        await host.send("new_evening")
        assert [seat.name for seat in host.view.seats] == ["Host"]


def test_your_own_bot_s_crash_is_reported_at_its_line(run, server):
    code, (token,) = server.new_table("Host")

    async def host():
        async with Client(f"{server.url}/t/{code}", token=token) as client:
            async for update in client.updates():
                if len(update.view.seats) == 2:
                    break
            await client.send("choose_dealer", player="p1")
            await client.send("deal")

    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, host())
        ran = run("play", f"{server.url}/t/{code}", "--bot", "tests.bots.own_bots:Broken")
    assert ran.status == 1 and re.search(r"failed\. ZeroDivisionError.*own_bots\.py, line \d+", ran.err)
