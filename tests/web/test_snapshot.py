"""A player is the same player under any name, and nobody else is."""

from pathlib import Path

from referee.storage.game_reader import load
from referee.web.snapshot import Snapshot


def test_an_id_follows_its_player_through_renamings_and_moves(table, cli):
    ann, bob = table.id("Ann"), table.id("Bob")
    cli.all("rename Bob Rob", "rename Ann Bob", "rename Rob Ann", "move Ann --after Cy")
    assert (table.id("Bob"), table.id("Ann")) == (ann, bob)


def test_a_newcomer_gets_neither_the_id_of_a_name_nor_that_of_a_place(table, serve, cli):
    bob = table.id("Bob")
    cli.all('rename Bob "Big Bob"', "join Bob")
    newcomer = table.id("Bob")
    cli.all("undo", "join Dee")
    assert len({bob, newcomer, table.id("Dee")}) == 3
    assert serve(None).id("Big Bob") == bob


def test_what_happened_while_no_server_was_looking_is_worked_out(game):
    def ids():
        return Snapshot.of(load(Path("pad.toml"))).ids

    game.json("join Dee")
    first = ids()
    game.all("rename Bob Rob", "rename Ann Bob", "rename Rob Ann", "rename Dee Di")
    assert [ids()[name] for name in ("Bob", "Ann", "Di")] == [
        first[it] for it in ("Ann", "Bob", "Dee")
    ]
    game.json("join Eve")
    eve = ids()["Eve"]
    game.all("undo", "join Fay")
    assert ids()["Fay"] != eve


def test_players_put_in_another_order_by_an_editor_keep_their_ids(table):
    ann, file = table.id("Ann"), Path("pad.toml")
    file.write_text(file.read_text().replace('"Ann", "Bob"', '"Bob", "Ann"'))
    assert table.state()["round"]["seats"][1]["id"] == ann
