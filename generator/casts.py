"""Random cast lists of invented films, with two people whom just one shortest chain links."""

from itertools import islice
from typing import NamedTuple

from ..solver.degrees import Films, Links
from .dice import Dice
from .needs import draw_until

# One word each, with different initials, so that names are quick to type and to tell apart.
_PEOPLE = (
    "Ada Ben Cleo Dev Eli Faye Gus Hana Ivo Jo Kit Lena Milo "
    "Nia Omar Pia Quin Rosa Sam Tess Uma Vik Wen Xia Yara Zoe"
)
_FIRST_HALVES = "Ash Brine Cloud Dusk Elm Fog Glass Hail Ink Kelp Moth Rust Salt Tin Wax"
_SECOND_HALVES = "bell clock ferry harp kite lamp loom mill orchard parade quay tram waltz yarn"
_CAST = 3


class CastSize(NamedTuple):
    """With `misleading`, a depth-first search finds a longer chain."""

    films: int
    misleading: bool

    @property
    def people(self) -> int:
        """One film in three closes a loop, and so brings one newcomer fewer."""
        return self.films * (_CAST - 1) + 1 - self.films // 3


def random_puzzle(
    size: CastSize, degrees: int, dice: Dice, attempts: int = 10_000
) -> tuple[Films, str, str]:
    """Return the films, and two people who are `degrees` apart."""
    wanted = f"two people {degrees} degrees apart in {size.films} films"
    return draw_until(lambda: _try(size, degrees, dice), wanted, attempts)


def _try(size: CastSize, degrees: int, dice: Dice) -> tuple[Films, str, str] | None:
    people = dice.sample(_PEOPLE.split(), size.people)
    casts = _casts(size, people, dice)
    if any(len({*one} & {*other}) > 1 for at, one in enumerate(casts) for other in casts[:at]):
        return None
    halves = zip(
        *(dice.shuffled(each.split()) for each in (_FIRST_HALVES, _SECOND_HALVES)), strict=False
    )
    films = dict(sorted(zip(map("".join, halves), casts, strict=False)))
    for start in dice.sample(people, 3):
        links = Links(films, start)
        far = [person for person, entry in links.nearest.items() if entry.depth == degrees]
        goals = [goal for goal in far if len(list(islice(links.shortest_chains(goal), 2))) == 1]
        if goals and size.misleading:
            deep = links.reach("dfs")
            goals = [goal for goal in goals if deep[goal].depth > degrees]
        if goals:
            return films, start, dice.pick(goals)
    return None


def _casts(size: CastSize, people: list[str], dice: Dice) -> list[list[str]]:
    """Return casts that link everyone: each has someone from a recent film."""
    looping = dice.sample(range(2, size.films), size.films // 3)
    casts, known = [sorted(people[:_CAST])], _CAST
    for film in range(1, size.films):
        old = [dice.pick(dice.pick(casts[-2:]))]
        if film in looping:
            old.append(dice.pick([person for person in people[:known] if person not in old]))
        newcomers = people[known : known + _CAST - len(old)]
        casts.append(sorted(old + newcomers))
        known += len(newcomers)
    return casts
