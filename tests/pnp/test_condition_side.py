"""The back of a designer's card."""

import pymupdf
import pytest

from scorer.languages.catalogue import shipped
from tests.helpers import draft_with, extension, run

EDGE = "rule: blocks, count: {a: {edge: yes}}, points: {a: 1}"
FLOW = (
    "rule: blocks, points: {e: 3, w: 3, s: 3, n: 3}, count: {"
    "e: {zone: forest, right-of: slope, left-of: lake}, w: {zone: forest, left-of: slope, right-of: lake}, "
    "s: {zone: forest, below: slope, above: lake}, n: {zone: forest, above: slope, below: lake}}"
)


def back(folder, cards, number, game="alpenglow"):
    """Each run of its text, with its size and its box."""
    result = run("print", game, "--cards", cards, "--only", "cards", "--select", number, "--out", folder)
    assert result.exit_code == 0, result.stderr
    blocks = pymupdf.open(folder / f"{game}.pdf")[-1].get_text("dict")["blocks"]
    return [span for block in blocks for line in block.get("lines", ()) for span in line["spans"]]


def text(spans):
    return " ".join(word for span in spans for word in span["text"].split())


@pytest.mark.parametrize(("target", "number", "largest"), [(26, 9, "26"), (-4, 9, "−4"), (26, 2, "2")])
def test_the_largest_figure_on_a_card_is_what_it_adds_to_the_target(tmp_path, target, number, largest):
    spans = back(tmp_path, draft_with(tmp_path, f"target: {target}, {EDGE}"), number)
    assert max(spans, key=lambda span: span["size"])["text"].strip() == largest
    assert f"Target {largest} #{number} " in text(spans)


def test_an_expansion_keeps_the_number_that_a_photo_reads_and_marks_only_its_own_cards(tmp_path):
    cards = extension(tmp_path, "sprawlopolis: {cards: [{number: 3, target: 12}]}")
    assert "3 Target 12" in text(back(tmp_path, cards, 3, "sprawlopolis"))
    assert "Target" not in text(back(tmp_path, cards, 4, "sprawlopolis"))
    assert "A card with no such amount adds its number." in " ".join(
        run("rules", "sprawlopolis", "--cards", cards).stdout.split()
    )


@pytest.mark.parametrize("target", [9, 26])
def test_the_rules_and_the_aid_add_the_numbers_only_where_those_are_the_targets(tmp_path, target):
    run("print", "alpenglow", "--cards", draft_with(tmp_path, f"target: {target}, {EDGE}"), "--out", tmp_path)
    kit = " ".join(" ".join(page.get_text() for page in pymupdf.open(tmp_path / "alpenglow.pdf")).split())
    assert {words in kit for words in ("Add their numbers", "sum of the conditions")} == {target == 9}
    assert {words in kit for words in ("amounts marked “Target”", "sum of their “Target”")} == {target != 9}


@pytest.mark.parametrize("code", ["en", "de"])
@pytest.mark.parametrize("id", ["rules-setup", "aid-back"])
def test_the_rules_for_plates_differ_from_the_usual_ones_in_one_line(code, id):
    usual, plated = (shipped(code).section("opolis")[key].split("\n") for key in (id, f"{id}-by-plates"))
    assert sum(one != other for one, other in zip(usual, plated, strict=True)) == 1


def test_a_translation_with_only_the_usual_rules_keeps_them_and_is_put_right(tmp_path):
    language = tmp_path / "fr.yaml"
    language.write_text('format: 2\ncode: fr\nname: Mine\nopolis: {rules-setup: "Mise en place\\nAjoutez."}\n')
    rules = run("rules", "alpenglow", "--cards", draft_with(tmp_path, f"target: 26, {EDGE}"), "--language", language)
    assert "Ajoutez. Where a card has an amount marked “Target”" in " ".join(rules.stdout.split())


def test_a_table_stands_where_its_sentence_has_it(tmp_path):
    card = "rule: blocks, count: {a: {zone: lodge, beside: lake, within: 2}}, points: {a: {0: 5, 1: 0}}"
    spans = back(tmp_path, draft_with(tmp_path, card), 9)
    tops = [next(span["bbox"][1] for span in spans if words in span["text"]) for words in ("By the", "1+", "Step from")]
    assert tops == sorted(tops)


def test_a_value_of_0_has_no_badges(tmp_path):
    def badges(group):
        points = f"points: {{group: {group}, unique: 2}}, text: '{{group}}, {{unique}}'"
        card = f"rule: unique-shapes, zones: [lake], {points}, example: {{grid: W W F W / F F F W}}"
        with pytest.MonkeyPatch.context() as patch:
            drawn = []
            patch.setattr("pnp.opolis.example.draw_badge", lambda pen, points, *_: drawn.append(points))
            back(tmp_path, draft_with(tmp_path, card), 9)
        return sorted(drawn)

    assert (badges(0), badges(1)) == ([2, 2], [1, 1, 2, 2])


def test_wording_that_does_not_fit_asks_for_a_text_and_one_sentence_then_serves(tmp_path):
    wordy = FLOW.replace("zone: forest", "zone: forest, edge: no, diagonal: [lodge, village], in-line-with: lodge")
    wordy += ", example: {grid: S F W}"
    refused = run("cards", "check", draft_with(tmp_path, wordy)).stderr
    assert "Give the card a shorter 'text'" in refused and "Shorten it" not in refused
    assert "for each line." in text(back(tmp_path, draft_with(tmp_path, f"{wordy}, text: '{{e}} for each line.'"), 9))
