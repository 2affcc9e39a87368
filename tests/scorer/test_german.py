"""The German is whole, and keeps up with the English."""

import json

import pytest

from citydeck.page.texts import page_texts
from scorer.database.load import load
from scorer.languages.catalogue import PAGE, english, shipped
from scorer.languages.files import load_language
from scorer.languages.speaker import VALUE, has_words
from tests.helpers import run

GERMAN = shipped("de")


def test_it_has_every_phrase_and_variant():
    """Even a variant with no words is needed: without it, its readers would get the plain German phrase."""
    lacking = [
        f"{section}.{id}"
        for section, phrases in english().sections.items()
        for id, phrase in phrases.items()
        if phrase and id not in GERMAN.section(section)
        if has_words(phrase) or id.partition("@")[0] in GERMAN.section(section)
    ]
    assert lacking == []


def test_it_has_every_text_of_the_page_and_no_other():
    assert GERMAN.section(PAGE).keys() == set(page_texts())


def test_the_pages_texts_take_only_forms_that_the_page_knows():
    forms = {form for text in GERMAN.section(PAGE).values() for _, form in VALUE.findall(text)}
    assert {form for form in forms if "|" not in form} <= {"", "and"}


def test_no_number_is_grouped_with_commas_which_german_reads_as_decimals():
    said = {
        f"{section}.{id}": GERMAN.section(section).get(id, phrase)
        for section, phrases in english().sections.items()
        for id, phrase in phrases.items()
    }
    assert [id for id, phrase in said.items() if ":grouped}" in phrase or ":dollars}" in phrase] == []


def test_it_passes_the_checks_of_a_users_file(tmp_path):
    sections = {name: dict(phrases) for name, phrases in GERMAN.sections.items()}
    text = json.dumps({"format": 2, "code": "xx", "name": "Copy", **sections}, ensure_ascii=False, indent=2)
    (tmp_path / "copy.yaml").write_text(text, encoding="utf-8")
    copy = load_language(str(tmp_path / "copy.yaml"), load())
    assert [name for name, phrases in sections.items() if copy.section(name).keys() != phrases.keys()] == []


@pytest.mark.slow
def test_every_card_is_translated_and_every_printed_text_fits():
    """The check draws each piece of each game, and lists what is lacking before it says that all is well."""
    checked = run("cards", "check", "--language", "de")
    assert checked.exit_code == 0
    assert checked.stdout.startswith(GERMAN.section("command")["built-in"])


def test_the_page_says_that_a_model_translated_it():
    assert any("KI-Modell" in text for text in GERMAN.section(PAGE).values())
