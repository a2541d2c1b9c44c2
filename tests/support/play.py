"""Playing through the house, with the cards that a test needs."""

import itertools
import json

import sqlalchemy as sa

from fairdraw.entropy.shuffle import Seeds, new_client_seed
from fairdraw.games.video_poker import Deal, Terms
from fairdraw.house import video_poker
from fairdraw.house.commitments import Ticket
from fairdraw.house.standing import standing
from fairdraw.ledger.schema import players, records


def ticket(player):
    return Ticket(standing(player).commitment, new_client_seed())


def secret_seed(player):
    with player.database.reading() as connection:
        return connection.scalar(sa.select(players.c.next_seed).where(players.c.id == player.id))


def rigged_ticket(player, wanted):
    """With the server seed in hand, try client seeds until `wanted(seeds)`."""
    now, server_seed = standing(player), secret_seed(player)
    tries = (Seeds(server_seed, f"try {n}", now.nonce) for n in itertools.count())
    return Ticket(now.commitment, next(filter(wanted, tries)).client_seed)


def ticket_for(player, hand, table=None):
    """A ticket that deals a hand whose name starts with these words."""
    table = table or standing(player).paytable
    return rigged_ticket(player, lambda s: Deal(table, Terms(), s).dealt.hand.startswith(hand))


def deal(player, hand=None, table=None, **terms):
    chosen = ticket_for(player, hand, table) if hand else ticket(player)
    return video_poker.deal(player, chosen, Terms(**terms), table)


def play(player, hand=None, table=None, hold=range(5), **terms):
    dealt = deal(player, hand, table, **terms)
    return video_poker.draw(player, dealt.id, [dealt.dealt[position] for position in hold])


def stored_records(player):
    mine = sa.select(records.c.body).where(records.c.player_id == player.id)
    with player.database.reading() as connection:
        return [json.loads(body) for body in connection.scalars(mine.order_by(records.c.seq))]
