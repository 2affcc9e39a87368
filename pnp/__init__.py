"""Paper, both ways: card art, page layout, score sheets and codes; `scan` reads paper back."""
