import csv
import io
import json
import subprocess
import sys

import pytest

from adventure.cli import main


def figures(capsys, *argv):
    assert main(["odds", *argv, "--json"]) == 0
    return json.loads(capsys.readouterr().out)["figures"]


def test_the_third_tables(capsys):
    third = figures(capsys, "third")
    assert third["Time to lost"]["Mean rolls until Humanity 0"]["8"]["d12"] == 55991 / 2310
    assert third["Living and fighting"]["Non-combat success at each die's own Humanity"]["7"]["3d6"] == 0.5
    assert third["Duels"]["Her chance of winning on d10"]["8"]["v 4"] == pytest.approx(0.7149, abs=5e-5)
    assert third["Cyberpoints"]["Non-combat success on d10, by Cyberpoints held"]["8"]["2 held"] == 0.968
    assert third["Degrees"]["Combat on d20"]["16"] == pytest.approx(
        {**dict.fromkeys(["devastating", "solid", "damaging", "grazing", "destructive", "miss"], 0.1), "misfire": 0.4}
    )


def test_options_reach_the_tables(capsys):
    third = figures(capsys, "Third", "--rule", "Dice=D10", "--rule", "loss=extreme", "--rule", "degrees=no")
    assert third["Time to lost"]["Mean rolls until Humanity 0"]["8"] == {"d10": "never"}
    assert third["Degrees"]["Non-combat on d10"]["8"] == {"success": 0.8, "failure": 0.2}


def test_the_pilot_tables(capsys):
    pilot = figures(capsys, "pilot", "--rule", "risk_cells=3")
    assert pilot["At a glance"]["to be a zombie within 10 checks"] == pytest.approx(0.2248, abs=5e-5)
    assert pilot["Time to redemption"]["Months to redemption"]["bonus 1"]["Mean"] == 15
    assert pilot["Skills"]["Success with a friend's re-roll"]["4"]["basic (d6)"] == 0.75
    assert pilot["Fights"]["HP lost to one hit"]["20"]["shield 50, armour 5"] == 5


def test_the_battlebot_tables(capsys):
    bot = figures(capsys, "battlebot", "--rule", "spirit_dice=[4, 4, 6]")
    assert bot["The price of stress"]["Core paid to force a success, by difficulty"]["2"] == {
        "3": 1, "4": 2, **dict.fromkeys(map(str, range(5, 12)), "no")
    }  # fmt: skip
    assert bot["The price of stress"]["Mean successes until meltdown"]["9"]["accepts failure"] == 8
    assert bot["Spirit's growth"]["Mean rolls to reach each die"]["3"] == {"d6": 4}


@pytest.mark.parametrize(
    "argv",
    [
        "third --rule dice=3d6 --rule at_zero=plays_on --rule foe_at_zero=falls --rule saving_throws=on",
        "pilot --rule risk_cells=1 --rule acclimatize_after=1 --rule redemption_bonus=-12",
        "pilot --rule risk_cells=5 --rule acclimatize_after=100 --rule redemption_bonus=12",
        "battlebot --rule decay_every=0 --rule spirit_dice=2 --rule stress_after_boost=yes",
        "battlebot --rule decay_every=1000",
    ],
)
def test_options_at_their_limits_still_give_a_report(capsys, monkeypatch, argv):
    monkeypatch.setenv("COLUMNS", "40")
    monkeypatch.setattr("adventure.odds.trials.WORK_LIMIT", 10_000)
    assert main(["odds", *argv.split()]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) > 100 and max(map(len, lines)) <= 40


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("dise=d10", "did you mean `dice`?"),
        ("dice=d7", "need `full_humanity`"),
        ("dice=", "--rule dice"),
        ("dice=[", "--rule dice"),
        ("at_zero=plays_on", "only 3d6"),
    ],
)
def test_a_bad_option_is_bad_usage(capsys, rule, message):
    assert main(["odds", "third", "--rule", rule]) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(
    ("argv", "warning"),
    [
        ("third --rule dice=d10 --rule loss=extreme", "cannot roll abysmal or brilliant"),
        ("third --rule dice=3d6 --rule loss=extreme", None),
        ("pilot --rule redemption_bonus=-1", "no zombie returns"),
    ],
)
def test_options_that_stall_the_game_are_pointed_out(capsys, argv, warning):
    assert main(["odds", *argv.split(), "--csv"]) == 0
    warnings = [line for line in capsys.readouterr().out.splitlines() if ",warning," in line]
    assert [warning in line for line in warnings] == ([True] if warning else [])


def test_csv_and_a_page_together(capsys, tmp_path):
    assert main(["odds", "battlebot", "--csv", "--html", str(tmp_path / "odds.html")]) == 0
    rows = csv.DictReader(io.StringIO(capsys.readouterr().out.removeprefix("\ufeff")))
    cells = {(row["table"], row["row"], row["column"]): row["value"] for row in rows}
    assert cells["Mean rolls to reach each die", "5", "d12"] == "7"
    assert (tmp_path / "odds.html").read_text("utf-8").count('<svg role="img"') == 3


@pytest.mark.parametrize("name", ["story.yaml", "missing/odds.html"])
def test_a_page_is_refused_a_bad_place(tmp_path, name):
    (tmp_path / "story.yaml").write_text("title: Mine")
    with pytest.raises(SystemExit, match="2"):
        main(["odds", "battlebot", "--html", str(tmp_path / name)])
    assert (tmp_path / "story.yaml").read_text() == "title: Mine"


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("import adventure.cli.play", ["adventure.odds", "adventure.reports", "matplotlib", "numpy"]),
        ("from adventure.cli import main; main(['odds', 'battlebot'])", ["matplotlib"]),
    ],
)
def test_nobody_pays_for_imports_that_they_do_not_use(code, unwanted):
    probe = f"{code}; import sys; sys.exit(sorted(sys.modules.keys() & {unwanted}) or 0)"
    done = subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
