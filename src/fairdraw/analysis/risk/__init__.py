"""Bankroll questions, answered from the exact chances of a round. `answer.assess` is the way in."""
