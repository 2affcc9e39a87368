"""A walk through every screen of the page."""

from tests.citydeck.page.league_tour import league_tour
from tests.citydeck.page.teaching import name, photo_of
from tests.helpers import ROOT, example

SLIP = example("sprawlopolis").replace("Res Cew Rew Cew", "Res Cew Rns Cew")
FOUR = example("rome").split("player:", 1)[1].join(["player:", "\nplayer: Wilhelmina\ncoins: 104\nfarm R2 temple=8\n"])
TIE = example("urbo").replace("winner: Ada", "").replace("hand:\n", "hand: R2\n")


def tour(phone):
    """Stops at each screen, and gives its name."""
    yield "home"
    phone.tap("@kits")
    yield "kits"
    phone.tap("@start")
    yield "which game"
    phone.tap("Sprawlopolis")
    yield "a photo or by hand"
    phone.tap("By hand")
    for face, place in ("Rew Cew Isw P", 1), ("Iew Csw P Rns", 2):
        phone.tap_card(face)
        phone.tap_cell(place, place)
    yield "cards"
    phone.tap("#next", "2 Bloom Boom", "11 Mini Marts")
    yield "conditions"
    phone.paste(SLIP)
    phone.is_on("score")
    yield "a slip"
    phone.tap("Mend it on the grid")
    yield "a problem on the grid"
    phone.tap(".slip", "#to-score")
    yield "a result"
    phone.tap("Next card", "Next card")
    yield "the replay"
    phone.tap("#to-share")
    yield "share"
    phone.paste(TIE)
    phone.is_on("score")
    yield "an Urbo result"
    phone.tap("#to-enter", "Cy")
    yield "a hand"
    phone.tap("City")
    yield "an Urbo city"
    phone.paste(FOUR)
    phone.is_on("score")
    yield "four totals"
    phone.tap("#to-enter")
    yield "a Rome city"
    phone.tap("Coins and tokens")
    yield "counts"
    phone.tap("Enter the influence round by round", "Tokens of Ben: one more")
    yield "rounds"
    phone.tap("@start", "Rome")
    yield "who played"
    phone.tap("#to-rules", "summary >> nth=-1")
    yield "rules"
    phone.tap("Back", "By hand")
    yield "a new Rome table"
    phone.tap("Retail temple")
    yield "a retail temple"
    phone.start("Urbo")
    yield "a new Urbo table"
    phone.tap("park 1", "#next", "#to-score")
    yield "a missing hand"
    phone.paste("game: sprawlopolis\nP Qew")
    phone.says("not a block")
    yield "an error"
    phone.paste(f"unsure: r2c3, r0c4\n{example('sprawlopolis')}")
    phone.tap("Settle doubts")
    yield "doubts"
    phone.tap("Change it")
    yield "an unsure cell"
    phone.tap("@games", ".tables .square >> nth=1")
    yield "my games"
    phone.tap("#bin")
    yield "the bin"
    phone.photograph(ROOT / "examples/simulated-photo.jpg")
    phone.is_on("score")
    phone.tap("#to-enter", ".thumbnail")
    yield "the overlay"
    phone.open_file(photo_of((0, 1), (2, 0))[0])
    phone.says("Are these bought cards?")
    yield "unknown cards"
    phone.tap('.notice button:text-is("Rome")')
    name(phone, "farm", "R2")
    yield "naming cards"
    phone.tap("The grid is wrong")
    yield "corners"
    phone.tap("@start", "Urbo")
    phone.settle()
    phone.tap("#to-learnt")
    yield "learnt cards"
    yield from league_tour(phone)
