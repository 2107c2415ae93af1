"""How long a game takes, for the guide."""

from random import Random
from statistics import median
from typing import NamedTuple

from cardgen import games
from cardgen.engine.play import play
from cardgen.model.game import Game

_GAMES = 15  # played by bots to find the usual length


class GameLength(NamedTuple):
    """The median of a few games between the default bots, and the seconds assumed for a turn."""

    turns: int
    seconds_a_turn: int


def game_length(game: Game) -> GameLength | None:
    """None for a game that cardgen cannot play, unless its engine assumes a length."""
    if assumed := games.engine(game.engine).length:
        return GameLength(*assumed(game))
    if not games.engine(game.engine).rules:
        return None
    rules, turns = games.rules(game), []
    for rng in map(Random, range(_GAMES)):
        bots = [rules.bot(rules.bots[0], rng) for _ in range(rules.players)]
        turns.append(play(rules.start(rng), bots, rng).turns)
    return GameLength(round(median(turns)), round(rules.seconds_per_turn))
