"""`citydeck enter`, with piped answers and in a real terminal. Each table must be the one that its file gives."""

import fcntl
import os
import pty
import re
import select
import shlex
import signal
import struct
import subprocess
import sys
import termios
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import citydeck
from citydeck.interview import Interview, Slip
from scorer.database.load import load
from tests.helpers import ROOT, example, run

UP, DOWN, CLEAR, CTRL_C, CTRL_D = "\x1b[A", "\x1b[B", "\x05\x15", "\x03", "\x04"
ROME_KEYS = ("coins", "point tokens", "influence tokens", "influence cards")


def table_and_answers(game):
    """A finished table with no claims, and what a person would type for it."""
    text = run("enter", game, "--template").stdout if game == "naturopolis" else example(game)
    city = citydeck.score(re.sub(r"(?m)^(claim|winner|round|last|deck).*\n", "", text))["city"]
    shared, *players = (part.splitlines() for part in re.split("(?=player:)", city))

    def values(lines, *keys):
        return [next((x.partition(":")[2].strip() for x in lines if x.startswith(f"{key}:")), "") for key in keys]

    def rows(lines):
        return [" ".join(line.split()) for line in lines if line and ":" not in line]

    if game == "rome":
        answers = [x for own in players for x in (*values(own, "player"), *rows(own), *values(own, *ROME_KEYS))]
        return city, [*answers, "", ""]
    first = [*(x for own in players for x in values(own, "player", "hand")), ""] if players else []
    return city, [*(first or values(shared, "conditions")), *rows(shared), "", ""]


def piped(game, *answers, flags=()):
    stdin = "".join(f"{answer}\n" for answer in answers)
    return run("enter", game, "--save-city", "city.txt", "--time-limit", 60, *flags, stdin=stdin)


def saved():
    return citydeck.score(Path("city.txt").read_text("utf-8"))["city"]


def city_of(text):
    return citydeck.score(text)["city"]


@pytest.mark.parametrize("game", load().games)
def test_piped_answers_end_as_verify_does(here, game):
    city, answers = table_and_answers(game)
    entered, verified = piped(game, *answers), run("verify", "-", "--time-limit", 60, stdin=city)
    assert (entered.exit_code, entered.stdout) == (0, verified.stdout)
    assert Path("city.txt").read_text() == city


@pytest.mark.slow
@pytest.mark.parametrize("game", ["urbo", "rome"])
def test_wherever_the_input_ends_the_rest_can_follow(here, game):
    city, answers = table_and_answers(game)
    stops = 0
    for count in range(1, len(answers)):
        first = piped(game, *answers[:count])
        if "--resume city.txt" in first.stderr:
            assert (first.exit_code, first.stdout) == (2, "")
            assert piped(game, *answers[count:], flags=["--resume", "city.txt"]).exit_code == 0
            assert saved() == city
            stops += 1
    assert stops > 2


def test_an_unfinished_table_overwrites_no_other_and_its_advice_works(here):
    errors = [run("enter", "urbo", stdin=f"{name}\n").stderr for name in ("Ada", "Ben")]
    for name, error in zip(("Ada", "Ben"), errors, strict=True):
        _, *arguments = shlex.split(error.splitlines()[-1])
        assert name in run(*arguments, stdin="R1\n").stdout


def test_no_answer_leaves_no_file(here):
    assert run("enter", "rome", stdin="").exit_code == 2
    assert os.listdir() == []


def test_where_no_file_can_be_written_the_answers_are_shown(here, monkeypatch):
    def refuse(path, data):
        raise citydeck.CitydeckError("read-only")

    monkeypatch.setattr("cli.enter.write_whole", refuse)
    assert "player: Ada" in run("enter", "urbo", stdin="Ada\n").stderr


def test_a_refused_line_is_asked_for_again_and_the_result_warns_of_it(here):
    result = piped("urbo", "Ada", "R9", "R1")
    assert "intensities 1 to 6" in result.stderr
    assert "'R9' could not be read" in result.stdout
    assert saved() == city_of("game: urbo\nplayer: Ada\nhand: R1")


def test_an_illegal_city_has_verifys_exit_code(here):
    assert piped("sprawlopolis", "1 2 3", "P P P P P", "P P P P P").exit_code == 1


ADA = "game: rome\nplayer: Ada\n"
NO_COUNTS = ["0", "", "", ""]


@pytest.mark.parametrize(
    ("answers", "text"),
    [
        (["veg cot, tow h, imp bat", ""], "farm R2 R3 imperial-baths"),
        (["Imperial Bath, tem of ves", ""], "imperial-baths vesta"),
        (["Gemüsehof,,Häuschen", ""], "farm . R2"),
        (["farm", "R2", "<", "<", "R4", ""], "R4\nR2"),
        (["farm", "R2", "<", "+ R3", ""], "farm\nR3\nR2"),
        (["farm", "R3", "R2", "<", "<", "", ""], "farm\nR2"),
        (["farm", "R2", "R3", "R4"], "farm\nR2\nR3\nR4"),
        (["farm", "R2", "R3", "R4", ""], "farm\nR2\nR3\nR4"),
        (["", "farm", "deck: retail", "total: 3", ""], "farm\ndeck: retail\nclaim: 3"),
    ],
)
def test_ways_to_give_and_change_rows(here, answers, text):
    piped("rome", "Ada", *answers, "7", "", "", "")
    assert saved() == city_of(f"{ADA}{text}\ncoins: 7")


@pytest.mark.parametrize(
    ("answers", "fix"),
    [
        (["Ada", "R1", "ada"], "has a player of this name"),
        (["Ada", "R1", "Ben", "R2 R3", "", "", "claim: 1"], "belongs to a player"),
        (["Ada", "R1", "dek: retail"], "Did you mean 'deck'?"),
        (["Ada", "2 cards", "Ben", "2 cards"], "Ada and Ben"),
        (["Ada", "R1", "", "", "yes"], "a key, a colon and a value"),
    ],
)
def test_a_slip_says_what_to_do_and_gets_no_score(here, answers, fix):
    result = piped("urbo", *answers)
    assert (result.exit_code, result.stdout) == (2, "")
    assert fix in result.stderr


def test_any_saved_table_can_be_corrected(here):
    for game in "sprawlopolis", "urbo", "rome":
        piped(game, "title: Friday", flags=["--resume", ROOT / f"examples/{game}.txt"])
        assert saved() == city_of(f"title: Friday\n{example(game)}")
    assert "citydeck enter rome" in piped("urbo", flags=["--resume", ROOT / "examples/rome.txt"]).stderr


WORDS = ["", "Ada", "Ben", "R2", "Rew", "P", "farm", "7", "+", ".", ",", ":", "#", '"', "player:", "hand:", "\x1b", "é"]
WORDS += ["deck: retail", "winner:", "round 3:", "game:", "unsure: r1c1", "claim", "🟦", "coins:", "title:"]


@given(
    st.sampled_from(load().games),
    st.lists(st.tuples(st.integers(0, 3), st.lists(st.sampled_from(WORDS), max_size=3).map(" ".join)), max_size=25),
)
def test_whatever_is_typed_is_taken_or_refused_and_survives_a_stop(game, moves):
    interview = Interview(load().game(game), load())
    for back, text in moves:
        questions = interview.questions()
        before = interview.table.city
        try:
            interview.answer(questions[max(0, questions.index(interview.next_question()) - back)], text)
        except Slip:
            assert interview.table.city == before
    resumed = Interview(load().game(game), load())
    assert resumed.resume(interview.unfinished_file(interview.next_question(), "R")) == (interview.next_question(), "R")
    assert resumed.table.city == interview.table.city


class Terminal:
    """The command on a pseudo-terminal of 80 × 24."""

    def __init__(self, *arguments):
        self.keyboard, tty = pty.openpty()
        fcntl.ioctl(tty, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        environment = {**os.environ, "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1", "PYTHONPATH": str(ROOT)}
        command = [sys.executable, "-m", "cli", "enter", *arguments, "--time-limit", "60"]
        self.process = subprocess.Popen(command, stdin=tty, stdout=tty, stderr=tty, env=environment)
        os.close(tty)
        self._unread = b""

    def _read(self):
        assert select.select([self.keyboard], [], [], 60)[0], self._unread
        try:
            data = os.read(self.keyboard, 65536)
        except OSError:  # The command has ended.
            data = b""
        self._unread += data
        return data

    def screen(self):
        """Waits for the next question to be drawn, which starts bracketed paste and ends by showing the cursor."""
        while not (drawn := re.search(rb"\x1b\[\?2004h(.*?)\x1b\[\?25h", self._unread, re.DOTALL)):
            assert self._read(), self._unread
        self._unread = self._unread[drawn.end() :]
        return re.sub(r"\x1b\[[\d;?]*\w|\r", "", re.sub(r"\x1b\[\d*C", " ", drawn[1].decode()))

    def type(self, keys, until):
        os.write(self.keyboard, keys.encode())
        while until.encode() not in self._unread:
            assert self._read(), self._unread

    def press(self, keys):
        os.write(self.keyboard, keys.encode())
        return self.screen()

    def finish(self, keys):
        """The exit code, and the last output."""
        os.write(self.keyboard, keys.encode())
        while self._read():
            pass
        os.close(self.keyboard)
        return self.process.wait(), self._unread.decode()


@pytest.mark.slow
@pytest.mark.parametrize("game", load().games)
def test_in_a_terminal_with_slips_a_change_and_a_stop(here, game):
    city, answers = table_and_answers(game)
    at = next(at for at, answer in enumerate(answers) if len(answer.split()) > 3 and "," not in answer and at != 5)
    row, next_row = answers[at : at + 2]
    terminal = Terminal(game, "--save-city", "city.txt")
    screen = terminal.screen()
    for answer in answers[:at]:
        screen = terminal.press(f"{answer}\r")
    assert "For example:" in screen

    screen = terminal.press(f"{row} Q?\r")
    assert screen.rstrip().endswith(f"{row} Q?")
    assert "'Q?'" in screen
    terminal.press(f"{CLEAR}{next_row}\r")  # It reads, but is the wrong row.
    assert terminal.press(UP).rstrip().endswith(next_row)
    terminal.press(f"{CLEAR}{row}\r")
    code, output = terminal.finish(next_row[:5] + CTRL_C)
    assert (code, "--resume city.txt" in output) == (130, True)

    terminal = Terminal(game, "--resume", "city.txt", "--save-city", "city.txt")
    assert terminal.screen().rstrip().endswith(next_row[:5].strip())
    for answer in CLEAR + next_row, *answers[at + 2 : -1]:
        screen = terminal.press(f"{answer}\r")
        assert len(screen.splitlines()) <= 24
    code, output = terminal.finish("\r")
    assert (code, "valid" in output.lower()) == (0, True)
    assert Path("city.txt").read_text() == city


@pytest.mark.slow
def test_a_problem_is_shown_while_it_can_still_be_mended(here):
    terminal = Terminal("rome", "--save-city", "city.txt")
    terminal.screen()
    for answer in "Ada", "farm R2 . R3", "", *NO_COUNTS, "":
        screen = terminal.press(f"{answer}\r")
    assert "not joined" in screen
    for _ in range(8):
        terminal.press(UP)
    terminal.press(DOWN)
    assert "not joined" not in terminal.press(f"{CLEAR}farm R2 R3\r")
    assert terminal.finish("\r")[0] == 0
    assert saved() == city_of(ADA + "farm R2 R3")


@pytest.mark.slow
def test_tab_completes_a_name_and_pasted_rows_stay_rows(here):
    terminal = Terminal("rome", "--save-city", "city.txt")
    terminal.screen()
    terminal.press("Ada\r")
    terminal.type("farm, Brick\t", until="kiln")
    terminal.press("\r")
    assert "'Q?'" in terminal.press("\x1b[200~R2 R3\nR4 Q?\nmarket\n\x1b[201~\r")
    for answer in "\x7f\x7f", *NO_COUNTS, "":
        terminal.press(f"{answer}\r")
    terminal.finish("\r")
    assert saved() == city_of(ADA + "farm kiln\nR2 R3\nR4\nmarket")


@pytest.mark.slow
@pytest.mark.parametrize("stop", ["end of input", "hang-up"])
def test_other_ways_to_stop_lose_nothing_either(here, stop):
    terminal = Terminal("urbo")
    terminal.screen()
    terminal.press("Ada\r")
    if stop == "hang-up":
        terminal.process.send_signal(signal.SIGHUP)
    code, _ = terminal.finish(CTRL_D if stop == "end of input" else "")
    assert code == (2 if stop == "end of input" else 128 + signal.SIGHUP)
    assert "player: Ada" in Path("urbo-unfinished.txt").read_text()
