"""Camera marks: each number's pattern. A game's `marks.py` says what its numbers stand for."""

from typing import NamedTuple

SIDE = 9.0  # Millimetres on a poker card, with its black border.
QUIET = 1.1  # The white around it.

COUNT = 391  # These differ from each other in three modules or more, however they are turned.

# The start of the ArUco dictionary DICT_4X4_1000: 16 bits a mark, row by row, with 1 for white.
_PATTERNS = (
    "b5320f9a332d9946549e79cd9e2ec4f2fedacf56f99111a70eb72a0f24b1263e466566006c5e76af868bb02bccd5dd82fe47"
    "9471ace4a5542123346f441557b29ecff0cb08ae0929187504ff0df61c5a17182a28328c38b224e82eeb2d3f4b64502e5013"
    "519455685d415f9768016867612461e96b126fe567df7e1b80a083448ba2937a846c852a859c9c899fa1bb7cbc04b65bbfc8"
    "b7abca1fc962d958d3d5cc98c7a0c537e95df925fbbbee2af74d35758aad76170acf064b2dc149d843f44f364fd369e470c7"
    "7a6eb4eaed4ffce7fea6002500430a880a86026f001c009708370a3109c60b0109fb0b581082182d10781073127412b11af9"
    "13060c0e0cf104330c9f0ef20efd074c0fa4072f05b50f9107db1ee414391d8015c81f8b15ba1db1208028e922a228532af0"
    "22f72940214629b92b9c2bb238ca382e300738e73a493a65325d3b88391d3bd3264727802faa2d1425de25532f7734483ca8"
    "3c41340d34fb369a3de0356a3d093ded3fc43f6c37ce3d5c3d7637b03f173fff48e542684a2d4160495141dd4bdf584f5a48"
    "5816505d5afa5ab551235b8a591951354c6946c14e0b445f4e594d834d7d47d847735c855e44562b5cbb55c35f6e5feb5d12"
    "555e6270621561c26b2063456b5c6b5b780c7acf787f798071e5717479b671d37b33646a66a86ea76e9165226dcb678d6d31"
    "7e807ee27e8d74d27c327e3575ab77057f2b7dda7f92807580f381a689ed81fc98a69a20914399f991939bd48409846b86c4"
    "8e64861a854e8dcb856785af85d787b39ce19cf29417950095a29d239f629d5295daa0c5aacda2d8a257a93da957ab52a336"
    "a359b0f4b812b0bfb29dbbedb972b996a4c3acd2aeb1a582af65a57baffab464bc62b481b6a0beeebe0dbcd9bef8b528b709"
    "b7d2c0eac019c0fdc8d3ca5ac14dc9b4c157c398c31dd880d8efda2bd01ed105d3addba7c4c9cc78cd45c50bcfcfdcacd402"
    "dc63d427d4f5d678deb8dde6d55dddbddf1de2caea6be0b4e238e2d4e322e1d8f003f2ccf8f6f149f3eaf19cf9f5f13bec8d"
    "eec9e60fe4f7e760efe8edb2e515efd1f486fc01f6c3f47cfc93f542fd98f53d"
)


class Meaning(NamedTuple):
    game: str
    card: int
    part: int = 0


def dark_modules(number: int) -> list[list[bool]]:
    """The 6 × 6 of a mark, border and all."""
    bits = f"{int(_PATTERNS[4 * number : 4 * number + 4], 16):016b}"
    inner = [[True, *(bit == "0" for bit in bits[at : at + 4]), True] for at in range(0, 16, 4)]
    return [[True] * 6, *inner, [True] * 6]
