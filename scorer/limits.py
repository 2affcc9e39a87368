"""Every cap on input, in one place. docs/commands.md lists them, and a test compares the two."""

from scorer.errors import CitydeckError
from scorer.facts import Fact, Message

MB = 1_000_000

TEXT_BYTES = 1 * MB
TEXT_LINES = 10_000
LINE_LENGTH = 5_000
VALUE_LENGTH = 1_000
NAME_LENGTH = 100
GRID_SIDE = 200
PLAYERS = 50
DIGITS = 9

WORKBOOK_BYTES = 4 * MB
WORKBOOK_ROWS = 2_000
WORKBOOK_COLUMNS = 400
CODE_LENGTH = 100_000
CODES = 100
SKIPPED_LINES = 200
MAIL_LINES = 500_000
MAIL_PARTS = 100
MAIL_HEADERS = 10_000

CHAT_BYTES = 10 * MB
ENTRIES = 10_000
LOG_BYTES = 20 * MB
LOG_PLAYS = 25_000
COMBINATIONS = 200_000

DATABASE_BYTES = 2 * MB
YAML_DEPTH = 20
YAML_ALIASES = 5_000
YAML_NODES = 200_000

FILE_BYTES = 60 * MB
PIXELS = 65_000_000
PHONE_PIXELS = 210_000_000
SVG_SECONDS = 4
SVG_MEMORY = 800 * MB
PDF_PAGES = 50
LEARNT_CARDS = 500
COPIES = 100
PRINTED_CARDS = 10_000
PLAYTEST_GAMES = 1_000_000


def check_size(size: int, limit: int, what: Message) -> None:
    if size > limit:
        raise CitydeckError(Fact("size.too-large", what=what, most=limit // MB))
