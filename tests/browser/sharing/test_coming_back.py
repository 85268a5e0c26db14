"""A phone that has been here before, or is in another app."""

from playwright.sync_api import expect

from tests.browser.phones import HOST
from tests.browser.tables import Party
from tests.server.harness import wait_for
from tests.server.postgres import free_port
from tests.server.sharing.services import needs_programs, nginx


@needs_programs
def test_a_second_visit_makes_at_most_three_requests_besides_the_page_and_its_socket(server, phone, tmp_path):
    port, log, mine = free_port(), tmp_path / "requests", phone(language="hi-IN")
    counter = f"""
        log_format path $uri;
        server {{
            listen 127.0.0.1:{port}; access_log {log} path;
            location / {{
                proxy_pass {server.url}; proxy_http_version 1.1; proxy_set_header Host $http_host;
                proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;
            }}
        }}
    """
    code, [token, _] = server.new_table("Asha", "Rohan")

    def visit(seat):
        mine.open("about:blank")
        log.write_text("")
        expect(mine.open(f"http://{HOST}:{port}/t/{code}{seat}").page.locator(".lobby")).to_be_visible()
        mine.page.wait_for_load_state("networkidle")
        return [path for path in log.read_text().split() if not path.endswith((code, "/socket"))]

    with nginx(tmp_path, counter, port):
        first, second = visit(f"#seat={token}"), visit("")
    print(first, second)
    assert len(second) <= 3 < len(first) < 20


# This build of Chromium shows no notifications, and never hides a tab.
_ANOTHER_APP = """
  globalThis.shown = [];
  let permission = "default";
  Object.defineProperty(Notification, "permission", { get: () => permission });
  Notification.requestPermission = async () => (permission = globalThis.answer);
  ServiceWorkerRegistration.prototype.showNotification = async (text, { data }) => shown.push([text, data]);
  ServiceWorkerRegistration.prototype.getNotifications = async () => [{ close: () => shown.pop() }];
  globalThis.hide = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
"""


def test_a_player_in_another_app_is_notified_of_their_turn_if_they_asked(server, phone, remote):
    party, mine = Party(server, remote, 2), phone(host="127.0.0.1")
    mine.context.add_init_script(_ANOTHER_APP)
    party.seat(mine).tap("Menu", "Language, look and sound")
    switch = mine.page.get_by_label("Notify me of my turn")
    mine.page.evaluate("answer = 'denied'")
    switch.click()
    mine.sees("is blocking notifications")
    expect(switch).not_to_be_checked()
    mine.page.evaluate("answer = 'granted'")
    switch.click()
    wait_for(
        lambda: mine.page.evaluate("navigator.serviceWorker.getRegistrations().then((all) => all.length)")
    )
    mine.tap("Close")

    party.deal()
    party.play("chaal 1")
    mine.sees("Rohan’s turn")
    assert mine.page.evaluate("hide(true), shown") == []
    party.play("chaal 1")
    assert wait_for(lambda: mine.page.evaluate("shown")) == [["Your turn", f"{mine.origin}/t/{party.code}"]]
    mine.page.evaluate("hide(false)")
    wait_for(lambda: not mine.page.evaluate("shown"))


def test_a_plain_http_page_offers_no_notifications(server, phone, remote):
    mine = Party(server, remote, 2).seat(phone())
    mine.tap("Menu", "Language, look and sound")
    expect(mine.page.get_by_label("Sounds")).to_be_visible()
    expect(mine.page.get_by_label("Notify me")).to_have_count(0)
