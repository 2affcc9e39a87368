"""Drawing in millimetres, with y running down. Knows no game and no page."""
