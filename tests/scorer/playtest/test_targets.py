import random
from collections import Counter

from scorer.playtest.targets import fair_targets


def test_targets_follow_what_each_card_truly_adds_and_win_five_games_in_eight():
    """Each card scores 10 itself, but card n costs the player 12 − n elsewhere."""
    rng = random.Random(1)

    def games(count):
        deals = (tuple(sorted(rng.sample(range(12), 3))) for _ in range(count))
        return [(cards, round(sum(cards) + rng.gauss(9, 4))) for cards in deals]

    targets = fair_targets(Counter(games(400)), dict.fromkeys(range(12), 10))
    assert all(abs(target - (card + 2.5)) < 2 for card, target in targets.items())
    assert 0.55 < sum(total >= sum(map(targets.get, cards)) for cards, total in games(2000)) / 2000 < 0.7
