"""Every command is run in a made-up language, and whatever it shows or prints is searched for English."""

import re
import shutil
from pathlib import Path

import pypdfium2
import pytest
import typer

from citydeck.page import server
from cli.main import app
from scorer.database.load import load
from scorer.languages.catalogue import speak
from scorer.languages.files import load_language
from tests import made_up_language
from tests.helpers import ROOT, run
from tests.paper import text_of

# What is rightly not translated, beside the user's own words: those of the command line, and of the files it names.
UNTRANSLATED = re.compile(
    r"""
    --[a-z-]+                                 # Flags.
    | \S*\w/\w\S* | \S+\.(?:pdf|png|json)\b   # Files.
    | \b[0-9a-f]{8}\b | [0-9A-Z]{20,}         # A play's id, and the further lines of a result code.
    | ^\ {6}(?:game|conditions|player|hand|coins|(?:point|influence)\ \w+):.*  # A sample's keys.
    | No\ such\ file\ or\ directory           # The system's words.
    """,
    re.VERBOSE | re.MULTILINE,
)
IDS = set(re.findall("[a-z]+", " ".join(re.findall(r"\bid: ([\w-]+)", (ROOT / "cards.yaml").read_text("utf-8")))))
KEYS_AND_VALUES = {"face", "name", "rule", "easy", "normal", "hard"}
NAMES = {"Ada", "III", "Deal"}  # The rules' sample player, an age of Rome, and the title in a deal's code.
FILES = {
    "wrong.txt": "conditions: 1, 2, 3\nclaim: 99\nclaim roads: 5\nP Ins\nCew Rnw",
    "illegal.txt": "conditions: 1, 2, 3\nP Rns Rns\nP",
    "unsure.txt": "conditions: 13, 2, 3\nunsure: r1c1\ndifficulty: hard\nP Ins\nCew Rnw",
    "hand.txt": "conditions: 1, 2, 3\nhand: 4, 5, 6\nP Ins\nCew Rnw",
    "nature.txt": "game: naturopolis\nconditions: 3, 8, 15\nF~ns^ Mne\nT~ns L",
    "bad-urbo.txt": "game: urbo\nwinner: Ben\nR1 C5 . S2\nplayer: Ada\nhand:\nplayer: Ben\nhand: R1 R1 R1",
    "bad-rome.txt": "game: rome\nplayer: Ada\nclaim: 5\naqueduct aqueduct . R2 R2",
    "typos.txt": "game: sprawlopolis\nconditions: 40\ndifficulty: xyz\nP Xyz\nRnq",
    "typos-urbo.txt": "game: urbo\nplayer: Ada\nhand: R9 Q1",
    "typos-rome.txt": "game: rome\nplayer: Ada\ncoins: xyz\nfarm markt",
    "empty.txt": "",
    "bad.yaml": "format: 2\nextends: built-in\nxyz: 1\nsprawlopolis: {cards: [{number: 19}]}",
    "broken.pdf": "%PDF-1.4",
}
SUCCESSES = [
    "score examples/sprawlopolis.txt --sheet out.pdf",
    "verify examples/sprawlopolis.txt --time-limit 60",
    "verify examples/urbo.txt --sheet out.pdf",
    "verify examples/rome.txt --sheet out.pdf",
    "verify examples/rome.txt --cells",
    "score nature.txt --sheet out.pdf",
    "score examples/simulated-photo.jpg --overlay out.jpg",
    "deal --seed 1 --sheet out.pdf",
    "standings examples/season/chat.txt --sheet out.pdf",
    "standings examples/urbo.txt examples/rome.txt wrong.txt --sheet out.pdf",
    "coach hand.txt --time-limit 0.1",
    "coach examples/sprawlopolis.txt --time-limit 5",
    "log add examples/urbo.txt examples/rome.txt examples/sprawlopolis.txt wrong.txt --log log && log --log log"
    " && log list --log log && log export out.json --log log && log import out.json --log log",
    *(f"playtest {game} --games 2 --sheet out.pdf" for game in ("sprawlopolis", "urbo", "rome")),
    *(f"{command} {game}" for command in ("rules", "print") for game in load().games),
    *(f"sheet {game} --pad" for game in load().games),
    "print sprawlopolis --select 1 --format png --service mpc",
    "print urbo --select R3 --format tts --dpi 20",
    "calibrate",
    "cards export out.yaml",
    "cards new ab --zones aa,bb,cc --games 6 --out out.yaml",
    "cards check examples/harbour/harbour.yaml",
]
FAILURES = [
    *(f"verify {name}" for name in FILES if name not in ("hand.txt", "nature.txt", "bad.yaml")),
    "verify wrong.txt illegal.txt absent.txt examples/urbo.txt",
    "verify wrong.txt --deal illegal.txt",
    "score CD1-00YT6JVC69",
    "score wrong.txt --save-city wrong.txt",
    "score wrong.txt --overlay out.jpg",
    "score wrong.txt --cards bad.yaml",
    "score wrong.txt --game xyz",
    "deal --game urbo",
    "coach examples/rome.txt",
    "playtest urbo --players 99",
    "print urbo --select 99",
    "print urbo --back-offset 3",
    "print urbo --font absent.ttf",
    "print urbo --language xyz",
    "sheet rome --out examples",
    "rules sprawlopolis 19",
    "log add wrong.txt --date xyz --log log",
    "log remove 123456 --log log",
    "log import wrong.txt --log log",
    "log --log wrong.txt",
    "cards check bad.yaml",
    "xyz",
    "log xyz",
    "sheet",
    "sheet rome urbo",
    "score --xyz",
    "score --game",
    "score --json=1",
    "print --copies 0",
    "verify --time-limit xyz",
]


@pytest.fixture(scope="module")
def language_file(tmp_path_factory):
    return made_up_language.write(tmp_path_factory.mktemp("language"))


@pytest.fixture(scope="module")
def language(language_file):
    return load_language(str(language_file))


@pytest.fixture
def made_up(here, language):
    shutil.copytree(ROOT / "examples", "examples")
    for name, text in FILES.items():
        Path(name).write_text(text)
    speak(language)
    yield
    speak(None)


def english_in(text):
    return made_up_language.english_in(UNTRANSLATED.sub(" ", text))


def english_from(line, exit_codes):
    """The English in what the commands show, and in each PDF that they write."""
    results = [run(*command.split()) for command in line.split("&&")]
    assert {result.exit_code for result in results} <= exit_codes, results[-1].output
    pdfs = [text_of(*pypdfium2.PdfDocument(path)) for path in Path().rglob("*.pdf") if path.name not in FILES]
    shown = "\n".join([*(result.output for result in results), *pdfs])
    assert shown.strip()
    named = [path for path in map(Path, line.split()) if path.suffix in (".txt", ".yaml") and path.exists()]
    own = made_up_language.english_in(" ".join([line, *(path.read_text("utf-8") for path in named)]))
    return english_in(shown) - own - IDS - KEYS_AND_VALUES - NAMES


@pytest.mark.slow
@pytest.mark.parametrize("line", SUCCESSES)
def test_results(made_up, line):
    assert english_from(line, {0}) == set()


@pytest.mark.parametrize("line", FAILURES)
def test_problems_and_errors(made_up, line):
    assert english_from(line, {1, 2, 3}) == set()


@pytest.mark.parametrize(
    ("game", "answers"),
    [("naturopolis", "1 2 3\nL L\n\n"), ("urbo", "Ada\nR1\n\n\n"), ("rome", "Ada\nR2\n\n0\n\n\n\n\n")],
)
def test_the_questions_of_enter(made_up, game, answers):
    assert english_in(run("enter", game, stdin=answers).output) - IDS - NAMES == set()


def test_the_help_of_every_command(made_up):
    def found(command, words):
        result = run(*words, "--help")
        assert result.exit_code == 0
        actions = getattr(command, "commands", {})
        options = [(own.name, own.default, getattr(own.type, "choices", ())) for own in command.params]
        yield from english_in(result.stdout) - set(re.findall("[A-Za-z]+", str([words, *actions, options])))
        for name in actions:
            yield from found(command.get_command(None, name), [*words, name])

    assert set(found(typer.main.get_command(app), [])) == set()


def test_the_server_says_where_it_is(made_up, capsys):
    server.announce(8000, lan=False)
    assert english_in(capsys.readouterr().out) == set()


def test_the_variable_chooses_the_language_even_of_the_help(made_up, language_file, monkeypatch):
    speak(None)
    monkeypatch.setenv("CITYDECK_LANGUAGE", str(language_file))
    assert made_up_language.translated("Score a table") in run("--help").stdout
    speak(None)
    monkeypatch.setenv("CITYDECK_LANGUAGE", "xyz")
    result = run("score", "--help")
    assert (result.exit_code, "CITYDECK_LANGUAGE: there is no language 'xyz'" in result.stderr) == (2, True)
