"""A like deck in protograf: two-sided, with shapes, wrapped text and a distinct QR code on each back.

Its art is far plainer than citydeck's, which favours the peer. `benchmarks.printing` runs it.
"""

from pathlib import Path

import protograf as pg

COUNT = int(Path("count.txt").read_text())
ZONES = ("#5fa8dd", "#a9adb3", "#7cc160", "#f5a54f")
WIDTH, HEIGHT = 3.175, 4.445
RULE = "+2 for each commercial block whose road runs on into a residential block at both ends."

pg.Create(filename="peer.pdf", paper="A4", margin=0.7)
pg.Deck(cards=COUNT, width=2 * WIDTH, height=2 * HEIGHT, grid_marks=True)
for number in range(1, COUNT + 1):
    front = []
    for quarter in range(4):
        x, y = quarter % 2 * WIDTH, quarter // 2 * HEIGHT
        front += [
            pg.rectangle(x=x, y=y, width=WIDTH, height=HEIGHT, fill=ZONES[(number + quarter) % 4]),
            pg.rectangle(x=x + 1.3, y=y, width=0.6, height=HEIGHT, fill="#3d424b"),
            pg.rectangle(x=x + 0.2, y=y + 1.5, width=0.8, height=1.2, fill="#fbf4e2"),
            pg.circle(cx=x + 2.5, cy=y + 1, radius=0.4, fill="#4c8c38"),
        ]
    pg.Card(number, *front)
    pg.CardBack(
        number,
        pg.rectangle(x=0.3, y=0.3, width=5.75, height=1.2, fill="#d5d7db"),
        pg.text(text=f"{number} Condition {number}", x=3.2, y=1.1, font_size=12),
        pg.text(text=RULE, x=0.45, y=1.8, width=5.45, height=2.2, wrap=True, font_size=9, align="left"),
        *(pg.rectangle(x=0.8 + n * 1.2, y=4.5, width=1.2, height=0.9, fill=zone) for n, zone in enumerate(ZONES)),
        pg.qrcode(f"{number}.png", text=f"CITYDECK:1:SPRAWLOPOLIS:{number}", x=0.5, y=7, width=1.4, height=1.4),
    )
pg.Save()
