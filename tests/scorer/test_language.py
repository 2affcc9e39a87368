"""Every printed word comes from a language's file."""

import re

import pypdfium2
import pytest
import yaml

from benchmarks.simulate.sprawlopolis import from_a_hand
from pnp.draw.pen import Look
from pnp.export.pdf import Order
from pnp.layout.pieces import CARD_SIZES
from scorer.database.load import load
from scorer.languages import catalogue
from scorer.languages.files import load_language
from scorer.languages.speaker import Speaker
from scorer.league.deals import make_deal, verify_against
from scorer.reading.overrides import NO_OVERRIDES
from scorer.reading.tables import read_text
from tests.helpers import GAMES, ROOT, database, deck_of, run
from tests.paper import kit, text_of

GERMAN = (ROOT / "scorer/languages/de.yaml").read_text(encoding="utf-8")


def language(folder, text, code="fr"):
    (folder / "mine.yaml").write_text(f"format: 2\ncode: {code}\nname: Mine\n{text}\n", encoding="utf-8")
    return folder / "mine.yaml"


@pytest.mark.slow
def test_german_has_all_that_a_kit_prints_and_passes_the_checks_of_a_users_file(tmp_path):
    (tmp_path / "de.yaml").write_text(GERMAN.replace("code: de", "code: xx"), encoding="utf-8")
    printed = run("print", "--language", tmp_path / "de.yaml", "--out", tmp_path)
    assert (printed.exit_code, "no translation" in printed.stdout) == (0, False)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_german_kit_is_labelled_and_has_no_english_left(game):
    """At the smallest size, where its longer words are the likeliest not to fit."""
    german = text_of(*kit(game, look=Look(language=load_language("de")), card_size=CARD_SIZES["mini"]))
    assert "KI-Modell" in german
    sections = load_language("de").sections.values()
    phrases = re.sub(r"\{\w+", "", " ".join(phrase for section in sections for phrase in section.values()))
    allowed = f"{phrases} {load_language('de').note} {' '.join(deck_of('rome').buildings)} Ada Ben III Rew"
    word = re.compile(r"[^\W\d_]{3,}")
    assert set(word.findall(german.casefold())) - set(word.findall(allowed.casefold())) == set()


def test_a_changed_card_never_gets_a_stale_translation(tmp_path):
    cards = database(tmp_path, ("for every two sections", "for each pair of sections"))
    text = text_of(*kit("sprawlopolis", order=Order(select="12"), look=Look(language=load_language("de")), cards=cards))
    assert "Stadtautobahn +1 for each pair of sections" in text


@pytest.mark.slow
def test_a_new_language_is_one_file_and_cards_check_lists_what_it_lacks(here):
    path = language(here, 'opolis: {card-example: Exemple}\ncards: {Go Green: "Au vert"}')
    said = run("print", "sprawlopolis", "--select", 3, "--language", path).stdout
    assert "had no translation" in said
    assert re.search("Au vert .*each park.* Exemple", text_of(*pypdfium2.PdfDocument("output/sprawlopolis.pdf")))
    listed = run("cards", "check", "--language", path).stdout.rpartition("The built-in")[0]
    lacking = yaml.safe_load(listed)
    assert {"rules-setup", "loop-sections"} <= lacking["opolis"].keys()
    assert "card-example" not in lacking["opolis"]
    assert ("Skid Row" in lacking["cards"], "Go Green" in lacking["cards"]) == (True, False)
    assert load_language(str(language(here, listed))).name == "Mine"  # The list is itself a sound file.


def test_a_file_may_add_to_a_shipped_language(tmp_path):
    words = Speaker(language=load_language(str(language(tmp_path, "cards: {Lighthouse: Leuchtturm}", "de"))))
    assert [words.card("Lighthouse"), words.card("Market"), words.say("box")] == ["Leuchtturm", "Markt", "Schachtel"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("shared: {totl: Somme}", "line 4: shared, totl: there is no such field. Did you mean 'total'?"),
        ("shared: {game-number: Partie}", "it must show {number}"),
        ('shared: {total: "{sum}"}', "the English has no {sum}"),
        ('shared: {game-number: "{number:place}"}', "not a form"),
        ('cards: {"{each} for each park.": "+1 par parc."}', "it must show {each}"),
        ("plural: n.real", "not a plural rule"),
        ("plural: 1 / n", "not a plural rule"),
        ("shared: [a]", "expected a mapping"),
    ],
)
def test_a_languages_faults(here, text, words):
    result = run("print", "--language", language(here, text))
    assert (result.exit_code, words in result.stderr) == (2, True)


def test_a_language_gives_its_own_plural_forms(tmp_path):
    rule = "n == 1 ? 0 : n % 10 >= 2 && n % 10 <= 4 && (n % 100 < 12 || n % 100 > 14) ? 1 : 2"
    text = f'plural: "{rule}"\nopolis: {{blocks: "{{count:# blok|# bloki|# bloków}}"}}'
    say = Speaker(language=load_language(str(language(tmp_path, text, "pl")))).say
    counts = [say("opolis.blocks", count=count) for count in (1, 2, 5, 12, 22, 0)]
    assert counts == ["1 blok", "2 bloki", "5 bloków", "12 bloków", "22 bloki", "0 bloków"]
    assert say("league.log-size", games=5) == "The log has 5 games."
    assert say("league.log-size", games=1) == "The log has 1 game."


def test_english_that_stands_in_keeps_its_own_plurals(tmp_path):
    say = Speaker(language=load_language(str(language(tmp_path, 'plural: "0"', "ja")))).say
    assert say("league.log-size", games=5) == "The log has 5 games."


def test_a_format_1_phrase_that_no_longer_fits_is_said_in_english(tmp_path):
    text = "format: 1\ncode: fr\nname: Mine\nshared: {gone: Parti, game-number: Partie, total: Somme}"
    (tmp_path / "old.yaml").write_text(text)
    say = Speaker(language=load_language(str(tmp_path / "old.yaml"))).say
    assert (say("game-number", number=2), say("total")) == ("Game 2", "Somme")


def test_a_deal_with_no_title_is_named_in_the_language(tmp_path, monkeypatch):
    own = load_language(str(language(tmp_path, 'league: {deal-number: "donne {number}"}')))
    monkeypatch.setattr(catalogue, "_spoken", own)
    deal = make_deal(load(), "week 1", NO_OVERRIDES)
    deal.table.about.clear()
    city = from_a_hand(deck_of("sprawlopolis"), deal.terms.conditions, deal.terms.order, 1).text()
    report, _ = verify_against([deal, deal], read_text(city, load()), 60)
    assert "donne 1 and donne 2" in Speaker()(report.check.undecided)
