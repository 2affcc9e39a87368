"""What the rules find out, before anyone puts it into words."""


class Fact:
    """An id and its values: numbers, cells, people's own text, other facts, or lists of these.

    The id is a phrase's in the catalogue: `rome.coins` is in the section `rome`, and `whose` in `shared`.
    A name from the card database has no phrase there, and so gives its own as the value `english`.
    """

    def __init__(self, id: str, /, **values: object) -> None:
        self.id = id
        self.values = values

    @property
    def key(self) -> str:
        """Its id within its section."""
        return self.id.rpartition(".")[2]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Fact) and (self.id, self.values) == (other.id, other.values)

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        return f"Fact({self.id!r}, {self.values!r})"


Message = Fact | str  # Text is what a user wrote, or what was put into words already.
