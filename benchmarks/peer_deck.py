"""A plain deck in protograf: two-sided, with a few shapes, wrapped text and a distinct QR code on each back.

What the cards share is declared once, which is protograf's quickest way. That and the plain art favour the peer.
`benchmarks.printing` runs it, with the number of cards as its argument.
"""

import sys

import protograf as pg

COUNT = int(sys.argv.pop())  # protograf reads what is left of the command line.
ZONES = ("#5fa8dd", "#a9adb3", "#7cc160", "#f5a54f")
WIDTH, HEIGHT = 3.175, 4.445
RULE = "+2 for each commercial block whose road runs on into a residential block at both ends."

pg.Create(filename="peer.pdf", paper="A4", margin=0.7)
pg.Data(data_list=[["NAME", "RULE"], *([f"Condition {number}", RULE] for number in range(1, COUNT + 1))])
pg.Deck(width=2 * WIDTH, height=2 * HEIGHT, grid_marks=True)
blocks = (
    pg.rectangle(x=quarter % 2 * WIDTH, y=quarter // 2 * HEIGHT, width=WIDTH, height=HEIGHT, fill=zone)
    for quarter, zone in enumerate(ZONES)
)
pg.Card("*", *blocks, pg.rectangle(x=1.3, y=0, width=0.6, height=2 * HEIGHT, fill="#3d424b"))
pg.CardBack(
    "*",
    pg.text(text=pg.T("{{NAME}}"), x=3.2, y=1.1, font_size=12),
    pg.text(text=pg.T("{{RULE}}"), x=0.45, y=1.8, width=5.45, height=2.2, wrap=True, font_size=9, align="left"),
)
for number in range(1, COUNT + 1):
    code = pg.qrcode(f"{number}.png", text=f"CITYDECK:2:SPRAWLOPOLIS:{number}", x=0.5, y=7, width=1.4, height=1.4)
    pg.CardBack(number, code)
pg.Save()
