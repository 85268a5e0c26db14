"""A guest who isn't on the Wi-Fi, through a real `ssh -R` and TLS on loopback."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.phones import SMALL
from tests.browser.tables import move_button, seat
from tests.server.harness import Server, wait_for
from tests.server.sharing.services import SshService, announced, needs_programs, operator_path

pytestmark = needs_programs


@pytest.fixture
def ssh(tmp_path):
    with SshService(tmp_path) as service:
        yield service


@pytest.fixture
def server(tmp_path, ssh, request):
    with Server(tmp_path, *ssh.options, *getattr(request, "param", []), env=ssh.env) as server:
        yield server


def start_table(host, server):
    host.open(operator_path(server)).tap("Start a table for friends")
    host.top.get_by_label("Your name").fill("Asha")
    host.page.keyboard.press("Enter")
    expect(host.page.locator(".lobby")).to_be_visible()


def link_shown(host, address):
    link = f"{address}/t/{host.page.url.rsplit('/', 1)[1]}"
    expect(host.top.get_by_label("Link", exact=True)).to_have_value(link)
    return link


def join(guest, link):
    guest.open(link).page.get_by_label("Your name").fill("Rohan")
    guest.page.keyboard.press("Enter")


@pytest.mark.parametrize("server", [["--share"]], indirect=True)
def test_one_command_and_one_link_reach_a_finished_round_and_a_new_link_the_same_seat(server, ssh, phone):
    host, guest = phone(host="127.0.0.1"), phone(secure=True)
    start_table(host, server)
    join(guest, link_shown(host, announced(server)[0]))
    expect(guest.page.locator(".lobby")).to_be_visible()
    assert guest.page.evaluate("isSecureContext")
    expect(guest.button("Stop sharing")).to_have_count(0)
    host.tap("Deal")
    expect(host.page.locator(".pot b")).to_have_text("2")
    [first] = wait_for(lambda: [each for each in (host, guest) if "Your turn" in each.page.title()])
    move_button(first, "pack").click()
    (guest if first is host else host).sees("You win 2")
    points = seat(guest, "p2").locator(".points").text_content()

    ssh.hang_up()
    host.sees("The link has changed")
    host.check("share-changed")
    join(guest, link_shown(host, announced(server, 2)[1]))
    guest.sees("Rohan is already at this table")
    guest.check("share-returning")
    guest.tap("That’s me")
    host.tap("Close")
    host.sees("Rohan asks for their seat back")
    host.check("share-asked")
    host.tap("Let in")
    expect(seat(guest, "p2").locator(".points")).to_have_text(points)
    expect(guest.page.locator(".dock")).to_be_visible()


def test_the_lobby_offers_no_dead_link_and_its_button_names_the_service_first(server, phone):
    host = phone(SMALL, host="127.0.0.1")
    start_table(host, server)
    host.sees("No phone can reach this game")
    expect(host.page.locator(".qr, .invite input")).to_have_count(0)
    expect(host.page.get_by_text("--host")).to_have_count(0)
    host.check("share-off")
    host.tap("Invite people who aren’t on this Wi-Fi")
    host.sees("will pass through 127.0.0.1")
    host.check("share-asking")
    assert "now work from anywhere" not in server.log
    host.tap("Get a link")
    link_shown(host, announced(server)[0])
    host.sees("This link works from anywhere.")
    host.check("share-open")
    host.tap("Stop sharing")
    host.sees("will be cut off")
    host.tap("Stop sharing")
    host.sees("No phone can reach this game")


@pytest.mark.long
@pytest.mark.parametrize("server", [["--share"]], indirect=True)
def test_ten_first_visits_at_once_get_through_a_tunnel_that_allows_200_requests(server, phone):
    code, _ = server.new_table("Asha")
    link, statuses = f"{announced(server)[0]}/t/{code}", []
    guests = [phone(secure=True, language="hi-IN") for _ in range(10)]
    start = 1000 * (time.time() + 2)
    for guest in guests:
        guest.context.on("response", lambda response: statuses.append(response.status))
        guest.page.evaluate(
            "([link, at]) => void setTimeout(() => location.assign(link), at - Date.now())", [link, start]
        )
    for guest in guests:
        expect(guest.page.locator("input[name=name]")).to_be_visible()
        guest.page.wait_for_load_state("networkidle")
    assert set(statuses) == {200}
    assert len(statuses) < 200, "however they fall, they can't pass the limit"


@pytest.mark.long
@pytest.mark.parametrize("server", [["--share"]], indirect=True)
def test_a_groups_organiser_is_told_of_a_new_link_too(server, ssh, phone):
    announced(server)
    made = server.post("/api/groups", {"title": "Diwali", "name": "Asha"}).json
    organiser = phone(host="127.0.0.1").open(f"/g/{made['group']}#seat={made['token']}")
    organiser.sees("Diwali")
    ssh.hang_up()
    organiser.sees("The link has changed")
    link = f"{announced(server, 2)[1]}/g/{made['group']}"
    expect(organiser.top.get_by_label("Link", exact=True)).to_have_value(link)
