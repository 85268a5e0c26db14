"""`teenpatti serve`."""

import io
import os
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from teenpatti.cli.output import discard_output, show

if TYPE_CHECKING:
    from teenpatti.server.options import Options

EXAMPLES = (
    "teenpatti serve",
    "teenpatti serve --share",
    "teenpatti serve --host 127.0.0.1 --port 8330 --db games.db --no-browser",
    "teenpatti serve --public-url https://cards.example.org --trusted-proxy 127.0.0.1",
)

DbOption = Annotated[
    str | None,
    typer.Option(
        "--db",
        envvar="TEENPATTI_DB",
        metavar="PATH_OR_URL",
        help="An SQLite file or a postgresql:// URL. By default, a file in your data folder.",
    ),
]


def command(
    host: Annotated[
        str | None, typer.Option(envvar="TEENPATTI_HOST", help="The address to listen on. By default, all.")
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(
            envvar="TEENPATTI_PORT", min=0, max=65535, help="By default 8330, or the next one free."
        ),
    ] = None,
    db: DbOption = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", envvar="TEENPATTI_NO_BROWSER", help="Don’t open the browser.")
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(envvar="TEENPATTI_PUBLIC_URL", metavar="URL", help="The address to put in invitations."),
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(
            envvar="TEENPATTI_TRUSTED_PROXY",
            metavar="ADDRESS",
            help="Believe the X-Forwarded headers of this address or network. May be repeated.",
        ),
    ] = None,
    metrics_port: Annotated[
        int | None,
        typer.Option(
            envvar="TEENPATTI_METRICS_PORT", min=1, max=65535, help="Serve Prometheus metrics here."
        ),
    ] = None,
    metrics_host: Annotated[
        str, typer.Option(envvar="TEENPATTI_METRICS_HOST", help="The address for the metrics.")
    ] = "127.0.0.1",
    no_rate_limit: Annotated[
        bool,
        typer.Option(
            "--no-rate-limit",
            envvar="TEENPATTI_NO_RATE_LIMIT",
            help="Lift the rates and the counts for each address, for load tests.",
        ),
    ] = False,
    pace: Annotated[
        float,
        typer.Option(envvar="TEENPATTI_PACE", min=0, max=10, help="Multiply the bots’ pauses by this."),
    ] = 1.0,
    share: Annotated[
        bool,
        typer.Option(
            "--share", envvar="TEENPATTI_SHARE", help="Open a tunnel, for guests beyond this Wi-Fi."
        ),
    ] = False,
    share_ssh: Annotated[
        str | None,
        typer.Option(
            envvar="TEENPATTI_SHARE_SSH",
            metavar="USER@HOST[:PORT]",
            help="The ssh service for the tunnel. By default cloudflared, or else nokey@localhost.run.",
        ),
    ] = None,
    share_port: Annotated[
        int,
        typer.Option(
            envvar="TEENPATTI_SHARE_PORT", min=0, max=65535, help="The port that the ssh service forwards."
        ),
    ] = 80,
    share_new_tables: Annotated[
        bool,
        typer.Option(
            "--share-new-tables",
            envvar="TEENPATTI_SHARE_NEW_TABLES",
            help="Let people who come through the tunnel start tables.",
        ),
    ] = False,
) -> None:
    """Serve the game to your home network, or beyond."""
    from teenpatti.server.options import Options, bad_setting, read_proxies, read_public_url, read_ssh_service
    from teenpatti.server.running import run

    if share and public_url:
        raise bad_setting("Choose --share or --public-url: each gives invitations their address.")
    options = Options(
        host=host,
        port=port,
        db=db,
        public_url=read_public_url(public_url),
        trusted_proxies=read_proxies(trusted_proxy or ()),
        metrics_host=metrics_host,
        metrics_port=metrics_port,
        rate_limit=not no_rate_limit,
        pace=pace,
        share=share,
        share_ssh=read_ssh_service(share_ssh),
        share_port=share_port,
        share_new_tables=share_new_tables,
    )
    run(options, lambda bound: _welcome(options, bound, open_browser=not no_browser), _announce_tunnel)


@contextmanager
def _if_anyone_reads() -> Iterator[None]:
    try:
        yield
        sys.stdout.flush()
    except OSError:  # nobody is reading, which is no reason to stop serving
        discard_output()


@_if_anyone_reads()
def _announce_tunnel(address: str) -> None:
    show(f"Invitations now work from anywhere, and start with {address}", "bold")


@_if_anyone_reads()
def _welcome(options: "Options", port: int, *, open_browser: bool) -> None:
    import segno
    from yarl import URL

    from teenpatti.server.addresses import EVERY_ADDRESS, is_local, wifi_address
    from teenpatti.server.sharing.programs import find_program
    from teenpatti.store.location import describe, locate

    def at(host: str | None) -> str:
        return str(URL.build(scheme="http", host=host or "localhost", port=port))

    everywhere = options.host in EVERY_ADDRESS
    here = at(None if everywhere else options.host)
    reachable = wifi_address() if everywhere else None if is_local(options.host) else options.host
    invitation = options.public_url or (at(reachable) if reachable else None)
    show("Teen Patti is ready.", "bold")
    if invitation:
        show(f"On any phone: {invitation}" if options.public_url else f"On this Wi-Fi: {invitation}", "bold")
        segno.make_qr(invitation).terminal(picture := io.StringIO(), border=2, compact=True)
        for line in picture.getvalue().splitlines():
            show(line, "bright_white on black")  # a light terminal would otherwise invert the QR code
    else:
        show("Only this computer can reach it" + (": no network was found." if everywhere else "."))
    show(f"Games are saved in {describe(locate(options.db))}")
    yours = here if options.public_url else f"{here}/ui/operator/{options.operator_key}"
    if options.share:
        show(f"Opening a tunnel through {find_program(options).service}, which can see its traffic …")
    if not options.public_url:
        show(f"Your own link, which can invite people beyond this Wi-Fi: {yours}")
    show(f"Listening on {here} (Ctrl-C stops it)")
    if open_browser:
        threading.Thread(target=_open, args=[yours], daemon=True).start()


def _open(url: str) -> None:
    # With no screen, Python would start a text browser, which takes over the terminal.
    if sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        webbrowser.open(url)
