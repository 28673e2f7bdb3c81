"""Polynomials in one variable, as whole coefficients from the constant up: 9 − w² is (9, 0, -1).

sympy is slow to import, so it is called only where a degree is 2 or more. It is given numbers,
never text.
"""

from fractions import Fraction
from functools import lru_cache
from itertools import zip_longest
from math import gcd
from typing import Any

from quizgen.model.numbers import Exact, tidy

Polynomial = tuple[int, ...]
_CLOSE = Fraction(1, 10**30)


class Irrational(Fraction):
    """A fraction that stands in for an irrational root, to within 10⁻³⁰."""


def at(polynomial: Polynomial, x: Exact) -> Exact:
    value: Exact = 0
    for coefficient in reversed(polynomial):
        value = value * x + coefficient
    return value


def combined(one: Polynomial, other: Polynomial, times: int = 1) -> Polynomial:
    """Return one + times·other. The zero polynomial is ()."""
    total = [a + times * b for a, b in zip_longest(one, other, fillvalue=0)]
    while total and not total[-1]:
        total.pop()
    return tuple(total)


def slope_of_ratio(top: Polynomial, bottom: Polynomial) -> Polynomial:
    """Return top′·bottom − top·bottom′, which has the sign of the slope of top/bottom."""
    slope = [0] * (len(top) + len(bottom))
    for i, a in enumerate(top):
        for j, b in enumerate(bottom):
            slope[i + j - 1] += (i - j) * a * b
    return combined(tuple(slope), ())


def _for_sympy(polynomial: Polynomial) -> Any:
    from sympy import Poly, Symbol

    return Poly(polynomial[::-1], Symbol("w"))


@lru_cache(maxsize=4096)
def roots(polynomial: Polynomial) -> tuple[Exact, ...]:
    """Return the real roots; none for a constant."""
    if len(polynomial) < 3:
        return (tidy(Fraction(-polynomial[0], polynomial[1])),) if len(polynomial) == 2 else ()
    found: list[Exact] = []
    for factor, _ in _for_sympy(polynomial).factor_list()[1]:
        if factor.degree() == 1:
            found += roots(_from_sympy(factor))
        else:
            found += [Irrational(low.p, low.q) for (low, _), _ in factor.intervals(eps=_CLOSE)]
    return tuple(found)


def _from_sympy(poly: Any) -> Polynomial:
    return tuple(int(coefficient) for coefficient in reversed(poly.all_coeffs()))


def lowest_terms(top: Polynomial, bottom: Polynomial) -> tuple[Polynomial, Polynomial]:
    """Return the quotient with its common factors cancelled."""
    if not slope_of_ratio(top, bottom):
        top, bottom = top[-1:], bottom[-1:]
    elif min(len(top), len(bottom)) > 1 and max(len(top), len(bottom)) > 2:
        _, over, under = _for_sympy(top).cofactors(_for_sympy(bottom))
        top, bottom = _from_sympy(over), _from_sympy(under)
    common = gcd(*top, *bottom) * (-1 if max(bottom) <= 0 else 1)
    return tuple(a // common for a in top), tuple(b // common for b in bottom)


def written(polynomial: Polynomial) -> str:
    """Return it as it is typed, beginning with a positive term if an end has one: `9 - w^2`."""
    terms = [(number, power) for power, number in enumerate(polynomial) if number]
    text = ""
    for number, power in terms if terms[-1][0] < 0 < terms[0][0] else terms[::-1]:
        letter = ("", "w")[power] if power < 2 else f"w^{power}"
        size = "" if letter and abs(number) == 1 else abs(number)
        text += f" {'-' if number < 0 else '+'} {size}{letter}"
    return text[3:] if text[1] == "+" else f"-{text[3:]}"


def written_quotient(top: Polynomial, bottom: Polynomial = (1,)) -> str:
    """Return top/bottom, bracketed so that it can stand as a factor: `3w/(2 - w)`."""
    over, under = written(top), written(bottom)
    over = f"({over})" if " " in over or over[0] == "-" else over
    if under == "1":
        return over
    return f"{over}/{under}" if under == "w" or under.isdigit() else f"{over}/({under})"


def written_term(top: Polynomial, bottom: Polynomial, letter: str) -> str:
    """Return a quotient times a letter: `w/(2 - w)*h`."""
    factor = written_quotient(top, bottom)
    return letter if factor == "1" else f"{factor}*{letter}"
