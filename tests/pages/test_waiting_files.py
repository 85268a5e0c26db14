"""The files that wait on the server for a page's browser to fetch them."""

from teenpatti.server import limits
from teenpatti.server.pages.downloads import Shelf

PNG = b"\x89PNG\r\n\x1a\n"


def test_only_a_picture_of_a_fair_size_is_kept_and_it_is_never_a_page(server):
    code, _ = server.new_table("Asha")
    route = f"/ui/downloads/{code}/teenpatti-scores.png"
    for body in (b"", b"<html>", PNG.ljust(limits.PICTURE_BYTES + 1)):
        assert server.post(route, body).refusal == (400, "bad_request")
    picture = PNG.ljust(limits.PICTURE_BYTES - 1)
    file = server.get(server.post(route, picture).json["link"])
    assert (file.body, file.headers["Content-Type"]) == (picture, "image/png")
    assert file.headers["Content-Disposition"] == 'attachment; filename="teenpatti-scores.png"'
    assert file.headers["Cache-Control"] == "no-store"
    assert server.get("/ui/files/0123/teenpatti-scores.png").refusal == (404, "not_found")


def test_files_expire_and_the_oldest_make_room(monkeypatch):
    monkeypatch.setattr(limits, "DOWNLOAD_BYTES", 10)
    monkeypatch.setattr(limits, "DOWNLOADS", 3)
    shelf, names = Shelf(), []

    def kept_after(size):
        names.append(shelf.put(bytes(size), {}))
        return [len(file.body) for file in map(shelf.get, names) if file]

    kept = [kept_after(size) for size in (6, 4, 1, 2, 3, 11)]
    assert kept == [[6], [6, 4], [4, 1], [4, 1, 2], [1, 2, 3], [11]]
    monkeypatch.setattr(limits, "DOWNLOAD_SECONDS", 0)
    assert kept_after(1) == []
