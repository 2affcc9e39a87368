"""A walk through every screen of the page."""

from tests.citydeck.page.league_tour import league_tour
from tests.helpers import ROOT, example

SLIP = example("sprawlopolis").replace("Res Cew Rew Cew", "Res Cew Rns Cew")
FOUR = example("rome").split("player:", 1)[1].join(["player:", "\nplayer: Wilhelmina\ncoins: 104\nfarm R2 temple=8\n"])
TIE = example("urbo").replace("winner: Ada", "").replace("hand:\n", "hand: R2\n")


def tour(phone):
    """Stops at each screen, and gives its name."""
    yield "the first screen"
    phone.tap("#to-conditions", "2 Bloom Boom", "11 Mini Marts")
    yield "conditions"
    phone.tap("#done")
    phone.tap_card("Rew Cew Isw P")
    phone.tap_cell(1, 1)
    phone.settle()
    phone.tap_cell(0, 2)
    yield "cards"
    phone.paste(SLIP)
    yield "a score"
    phone.tap("Check")
    yield "a slip"
    phone.tap("Mend it on the grid")
    yield "a problem on the grid"
    phone.tap("#to-score", ".slip >> nth=0", "Next card", "Next card")
    yield "the replay"
    phone.tap("#to-share")
    yield "share"
    phone.tap("#to-rules", "summary >> nth=3")
    yield "rules"
    phone.tap("Back")
    phone.paste(TIE)
    phone.is_on("score")
    yield "an Urbo score"
    phone.tap("#to-enter", "Cy")
    yield "a hand"
    phone.tap("City")
    yield "an Urbo city"
    phone.paste(FOUR)
    phone.is_on("score")
    yield "four totals"
    phone.tap("#to-enter")
    yield "a Rome city"
    phone.tap("Counts")
    yield "counts"
    phone.tap("Rounds", "Tokens of Ben: one more")
    yield "rounds"
    phone.start("Rome")
    yield "a new Rome table"
    phone.tap("Retail temple")
    yield "a retail temple"
    phone.start("Urbo")
    yield "a new Urbo table"
    phone.paste("game: sprawlopolis\nP Qew")
    phone.says("not a block")
    yield "tables, and an error"
    phone.tap("Put away", "Back")
    phone.paste(f"unsure: r2c3, r0c4\n{example('sprawlopolis')}")
    phone.is_on("score")
    phone.tap("#to-enter", "Show me")
    yield "doubts"
    phone.tap("Change it")
    yield "an unsure cell"
    phone.tap("#to-tables", ".tables .square >> nth=1")
    yield "a removed table"
    phone.tap("#to-bin")
    yield "the bin"
    phone.tap("Back", "Back")
    phone.choose_photo(ROOT / "examples/simulated-photo.jpg")
    phone.is_on("score")
    yield "a photo's score"
    phone.tap("#to-enter", ".thumbnail")
    yield "the overlay"
    phone.tap("Back")
    yield from league_tour(phone)
