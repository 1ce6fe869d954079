from importlib.util import find_spec

import pytest

from referee.storage import paths
from referee.web.secret import Secret
from referee.web.server.address import listen
from referee.web.server.running import Server
from referee.web.server.served_game import ServedGame
from tests.browser import CHROMIUM, driven_chromium, needs
from tests.web.phone import Phone
from tests.web.served import Client


@pytest.fixture
def serve(cli):
    """Starts a game, and a server for it in this process. Its `news` is what the laptop is told."""
    servers = []

    def start(new_game="aggravation Ann Bob Cy -g pad.toml", hints=True):
        if new_game:
            cli.json(f"new {new_game}")
        news, game = [], ServedGame(paths.find_game(None))
        servers.append(Server(game, listen("127.0.0.1", 0), Secret(), news.append, hints=hints))
        client = Client(servers[-1].link)
        client.news = news
        return client

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def table(serve):
    """A client of Aggravation for three, just begun in pad.toml."""
    return serve()


@pytest.fixture(scope="module")
def browser():
    needs(CHROMIUM and find_spec("playwright"), "Chromium and Playwright")
    with driven_chromium() as chromium:
        yield chromium


@pytest.fixture
def phone(browser):
    """Opens the page on a phone of its own. None of them may meet an error in a script."""
    phones = []

    def open_page(server, player=None, **options):
        phones.append(Phone(browser, server.link, player, **options))
        return phones[-1]

    yield open_page
    for each in phones:
        each.context.close()
    assert [fault for each in phones for fault in each.faults] == []
