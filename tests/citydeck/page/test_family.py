"""Naturopolis, and a city with an expansion, tapped in."""


def test_rivers_and_campsites_are_tapped_in(phone):
    phone.tap("@start", "Naturopolis")
    assert phone('input[type="file"]').count() == 0
    phone.tap("By hand")
    phone.tap_card("F~ns^ Mne T~ns L")
    phone.tap_cell(1, 1)
    phone.tap("Blocks", "River", "Campsite", "meadow, river north to south, campsite")
    phone.tap_cell(3, 1)
    phone.tap("River", "Campsite", "mountain, road east to west")
    phone.tap_cell(3, 2)
    phone.holds("game: naturopolis\nF~ns^ Mne\nT~ns L\nM~ns^ Tew")
    phone.tap("#next")
    assert "not checked against a real deck" in phone("main").inner_text()


def test_an_expansion_brings_its_points_and_the_block_x(phone):
    phone.open("conditions: 1, 2, 3\nRew Cew\nIsw P")
    phone.tap("#to-enter", "Blocks")
    assert phone.button("expansion, road east to west").count() == 0
    phone.tap("#to-score", "#to-conditions", "Expansions")
    phone.field("Name of an expansion").fill("Wrecktar!")
    phone.tap("Add")
    phone.field("Wrecktar: your points").fill("-4")
    phone.tap("#done", "#to-enter", "expansion, road east to west")
    phone.tap_cell(1, 3)
    phone.holds("conditions: 1, 2, 3\nextra wrecktar: -4\nRew Cew Xew\nIsw P")
