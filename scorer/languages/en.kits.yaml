shared:
  booklet: Rules booklet
  booklet-steps: >-
    Plain paper will do. Cut out the leaves. Stack them, cover at the bottom, so that the page numbers run on. Fold the stack in half, and staple or sew the fold.
  booklet-glued-steps: >-
    Fold on the dashed line, glue, and cut out the leaves. Stack them so that the page numbers run on. Fold the stack in half, and staple or sew the fold.
  inventory: All the pieces
  inventory-purpose: Check what you have cut against this picture.
  inventory-piles: Check what you have cut against this picture. Each pile starts with its back, and the count of all its cards.
  inventory-count: "{kind}: {count}"
  group-aids: Player aids
  opening-cuts: "**Cut from the front.** First cut down the middle of the gaps, so that each strip keeps its crop marks. Then trim from mark to mark."
  opening-play: Fold the booklet and the box, read the rules, and play. You need no app.
  box-booklet: The rules booklet fits in as well.
  box-steps: >-
    Print on card. Cut along the solid line. Score the dashed lines, and fold them away from you.
    Glue the long hatched flap inside the far edge. Fold in the small flaps, glue the base onto the other hatched flap, and tuck in the lid.
command:
  select-no-sheets: "--select chooses cards and tokens, not sheets or the booklet. Leave it out."
  pages-booklet: a rules booklet
help:
  print--only: One part of the kit. rules gives them on large pages.
  print--bleed: "MM | Art past each cut. Default: it fills the gutters, and a PNG has none."
