"""A player's progress survives whatever happens to the process, the disk or the file."""

import errno
import json
import os
import random
import shutil
import signal
import time

import pytest
from game.sittings import FIXTURES, at_random, begun, edit, labels, menu_of, notices, played, resumed, told

from adventure.game import pages, saves
from adventure.game.history import History
from adventure.game.records import Unreadable, parsed
from adventure.game.session import session_of
from adventure.game.transcript import transcript

posix = pytest.mark.skipif(os.name != "posix", reason="needs fork and resource limits")


def made(session):
    return len(session.game.points) - 1


@posix
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_200_kills_lose_at_most_the_decision_in_hand(ferry):
    chance = random.Random(8)
    session = begun(ferry, "Bo")
    for _ in range(200):
        if made(session) > 40:
            session.game.undo(1)
            session.save()
        heard, say = os.pipe()
        if not (child := os.fork()):
            try:
                while True:
                    played(session, "Leave" if "Leave" in labels(session) else "Visit")
                    os.write(say, b".")
            finally:
                os._exit(1)
        os.close(say)
        with open(heard, "rb", buffering=0) as pipe:
            done = len(pipe.read(1))
            time.sleep(chance.uniform(0, 0.003))
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            done += len(pipe.read())
        before = made(session)
        session.resume(session.folder.latest())
        assert done and not session.notices
        assert made(session) - before in (done, done + 1)


@posix
def test_a_full_disk_is_reported_at_once_and_spoils_nothing(ferry):
    import resource

    session = begun(ferry, "Bo")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (500, limits[1]))  # a write fails part of the way through
    try:
        played(session, "Sleep")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert session.unsaved
    assert f"could not be saved in {session.folder.path} ({os.strerror(errno.EFBIG)})" in notices(session)
    assert made(resumed(ferry)) == 1
    assert not list(session.folder.path.glob("*.draft"))
    played(session, "Sleep")
    assert (session.unsaved, made(resumed(ferry))) == (False, 3)


def test_a_data_folder_that_cannot_be_made_is_reported_and_play_goes_on(ferry, home):
    home.write_text("in the way")
    session = begun(ferry, "Bo", "Sleep")
    assert session.unsaved
    assert notices(session).count("could not be saved") == 1


def test_a_data_folder_that_goes_missing_is_made_again(ferry, home):
    session = begun(ferry, "Bo")
    shutil.rmtree(home)
    played(session, "Sleep")
    assert (notices(session), made(resumed(ferry))) == ("", 2)


def test_two_games_of_one_story_both_survive(ferry):
    begun(ferry, "Bo")
    one, other = resumed(ferry), resumed(ferry)
    for _ in range(3):
        played(one, "Sleep")
        played(other, "Visit", "Leave")
    kept = sorted(len(saves.opened(path).save.records) - 1 for path in one.folder.files(saves.AUTOSAVES))
    assert kept == [4, 7]
    assert "Another game" in notices(other)


def test_scenarios_with_one_file_name_have_their_own_saves(ferry, tmp_path):
    (tmp_path / "other").mkdir()
    twin = tmp_path / "other" / ferry.name
    shutil.copy(ferry, twin)
    begun(ferry, "Bo", "Sleep")
    begun(twin, "Cy")
    assert (made(resumed(ferry)), made(resumed(twin))) == (2, 1)


def test_neither_a_story_nor_a_name_chooses_where_a_save_goes(ferry, home, tmp_path):
    edit(ferry, ("title: The Ferry", "title: ../../../escape"))
    session = begun(ferry, "../../answer")
    session.save_as("../../../name")
    assert {path.parent for path in tmp_path.rglob("*") if path.is_file()} == {tmp_path, session.folder.path}
    assert session.folder.path.parent == home / "saves"


def test_starting_anew_and_reusing_a_name_keep_what_was_there(ferry):
    first = begun(ferry, "Bo", "Sleep")
    first.save_as("here")
    begun(ferry, "Cy").save_as("here")
    for kind in (saves.AUTOSAVES, saves.NAMED):
        assert sorted(len(saves.opened(path).save.records) for path in first.folder.files(kind)) == [2, 3]


def test_playing_on_from_a_named_save_leaves_it_alone(ferry):
    session = begun(ferry, "Bo")
    session.save_as("here")
    [path] = session.folder.files(saves.NAMED)
    kept = path.read_bytes()
    session.resume(saves.opened(path))
    played(session, "Sleep")
    assert path.read_bytes() == kept


@pytest.mark.parametrize("share", [0, 0.1, 0.5, 0.99])
def test_a_save_cut_short_costs_one_decision_and_is_left_alone(ferry, share):
    path = begun(ferry, "Bo", "Sleep", "Sleep").autosave.path
    cut = path.read_bytes()[: int(path.stat().st_size * share)]
    path.write_bytes(cut)
    session = resumed(ferry)
    assert made(session) == 2
    assert f"{path} is damaged" in notices(session)
    played(session, "Sleep", "Sleep")
    assert path.read_bytes() == cut


def test_a_save_from_a_newer_version_is_refused_and_left_alone(ferry):
    path = begun(ferry, "Bo", "Sleep").autosave.path
    newer = b'{"format": 2, "anything": "at all"}'
    path.write_bytes(newer)
    with pytest.raises(Unreadable, match="newer version"):
        resumed(ferry)
    played(session_of(ferry, {}, new=True), "Cy")
    assert path.read_bytes() == newer


def test_a_save_that_an_editor_has_reformatted_opens(ferry):
    session = begun(ferry, "Zoë", "Sleep")
    path = session.autosave.path
    text = json.dumps(json.loads(path.read_bytes()), indent=2, sort_keys=True, ensure_ascii=False)
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert told(resumed(ferry)) == told(session)


def test_a_damaged_list_of_endings_loses_no_other(ferry):
    session = begun(ferry)
    (session.folder.path / "endings.jsonl").write_bytes(b'\n["away", "Away", "victory", 3, []]\n["adri')
    played(session, "Bo", *["Sleep"] * 5)
    assert list(session.folder.endings()) == ["away", "missed"]


ODDITIES = [
    *(None, True, -1, 0, 1, 7, 10**9, 10**30, 0.5, float("nan"), "", "x", "\x1b[2J", "\ud800", "/" * 50),
    *("quay", "inn", "away", "choices", "check", "question", "ending", "fault", "@menu", "@entry", "sacrifice"),
    *([], {}, [[]], [None], ["x", 1], {"x": []}, ["jump", "inn"], ["set", "humanity", "0"], ["set"]),
    *([["quay", "@menu", "", False]] * 17, [["inn", "@entry", "", True]], [["paragraph", [], False]]),
]


def mutated(value, chance):
    if isinstance(value, dict | list) and value and chance.random() < 0.93:
        key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if isinstance(value, dict) and "points" in value and chance.random() < 0.9:
            key = "points"
        if chance.random() < 0.12:
            del value[key]
        else:
            value[key] = mutated(value[key], chance)
        return value
    alike = [odd for odd in ODDITIES if type(odd) is type(value)]
    return json.loads(json.dumps(chance.choice(alike if alike and chance.random() < 0.7 else ODDITIES)))


def test_a_mangled_save_is_refused_or_plays(ferry):
    chance, original = random.Random(1), (FIXTURES / "format1.json").read_bytes()
    session, opened = begun(ferry, rules={"dice": "d12"}), 0
    for _ in range(int(os.environ.get("FUZZ_RUNS", 600))):
        document = json.loads(original)
        for _ in range(chance.randint(1, 3)):
            document = mutated(document, chance)
        data = bytearray(json.dumps(document).encode())
        if chance.random() < 0.1:
            data[chance.randrange(len(data))] = chance.randrange(256)
        try:
            save = parsed(bytes(data))
        except Unreadable:
            continue
        opened += 1
        session.restore(save)
        game = session.game
        game.undo(chance.choice([at for at, point in enumerate(game.points) if not point.standing.gone]))
        if not game.point.over:
            assert game.point.prompt or menu_of(session).rows
            at_random(game, chance)
        assert list(pages.recap(session)) and list(pages.sheet(session.scenario, game.point.state.sheet))
        assert "\x1b" not in transcript(game).encode().decode()
        assert len(parsed(session.document()).records) == len(game.points)
    assert opened > 100


@pytest.mark.parametrize("data", [b"", b"null", b"[" * 100_000, b"\xff\xfe\x00", b'{"format": 1}', b"9" * 10_000])
def test_what_is_no_save_is_refused(data):
    with pytest.raises(Unreadable, match="damaged"):
        parsed(data)


def test_only_what_is_new_is_encoded_at_each_decision(ferry):
    session = begun(ferry, "Bo", "Sleep")
    earlier = list(session.history.encoded)
    played(session, "Sleep")
    assert all(now is then for now, then in zip(session.history.encoded, earlier, strict=False))
    whole = History(session.game)
    whole.catch_up()
    assert whole.encoded == session.history.encoded
