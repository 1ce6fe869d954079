from pathlib import Path


def test_games_are_listed_newest_first_and_a_damaged_one_hides_no_other(game, home):
    game.all("new manipulation Dee Eve Fay -g porch", "adjust ann=5 -g pad")
    (home / "broken.toml").write_text("format = 1\ngame = ")
    games = game.json("games")["games"]
    assert {g["name"]: (g["game"], g["current"], "error" in g) for g in games} == {
        "broken": (None, False, True),
        "porch": ("Manipulation", True, False),
        "pad": ("Aggravation", False, False),
    }
    assert [g["name"] for g in games if "error" not in g] == ["porch", "pad"]
    assert "line 2" in game("games").flowed
    assert "broken" in game("stats").text
    Path("pad.toml").unlink()
    assert len(game.json("games")["games"]) == 2


def test_a_deleted_game_can_be_had_back(cli):
    for total in (5, 10):
        cli.all("new aggravation Ann Bob -g friday", f"round ann=out bob={total}", "end")
        kept = cli.json("delete friday")["file"]
    assert cli.json("games")["games"] == cli.json("stats")["players"] == []
    cli.refused("status", "no-game")
    assert cli.players(f"resume '{kept}'", "total") == [0, 10]
    assert cli.players(f"resume '{Path(kept).with_name('friday.toml')}'", "total") == [0, 5]


def test_the_start_of_a_name_resumes_a_game_but_never_deletes_one(cli):
    cli.all("new pad Ann Bob -g friday", "new pad Ann Bob -g frost")
    assert cli.json("resume FRI")["name"] == "friday"
    assert "friday or frost" in cli.refused("resume fr", "no-game")
    cli.refused("delete frid", "no-game")


def test_the_list_says_how_far_each_game_has_got(cli):
    cli.all("new pad Ann Bob --set best=highest --set end=rounds --set rounds=2", "round 1 2")
    cli.json("hand ann=50")
    assert "with Ann and Bob: round 2 of 2" in cli("games").flowed
    cli.json("hand bob=5")
    assert "with Ann and Bob: won by Ann" in cli("games").flowed


def test_delete_leaves_alone_what_is_not_a_game(cli):
    Path("project.toml").write_text("[project]")
    cli.refused("delete project.toml", "bad-file")


def test_statistics_count_one_person_however_typed(cli):
    cli.all("new aggravation ann Bob", "round ann=out bob=120", "round ann=out bob=100", "end")
    cli.all("new aggravation Ann Cy", "round ann=30 cy=out", "end", "new aggravation Ann Dee")
    assert [tuple(player.values())[:7] for player in cli.json("stats")["players"]] == [
        ("Cy", 1, 1, 0.0, 1, None, 1.0),
        ("Ann", 2, 1, 10.0, 2, None, 0.5),
        ("Bob", 1, 0, 110.0, 0, "two books of 4", 0.0),
    ]


def test_the_environment_picks_the_game_and_says_when_it_overrules(game, monkeypatch):
    game.json("new manipulation Dee Eve Fay -g porch")
    monkeypatch.setenv("REFEREE_GAME", "pad.toml")
    assert game.json("status")["game"] == "Aggravation"
    assert game.json("resume porch")["warnings"][0]["code"] == "other-default"
