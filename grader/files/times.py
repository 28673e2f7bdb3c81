"""Which of two rows is the later, by the times written in them. A file's own time never counts."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

_DAY_AND_MONTH = re.compile(r"(\d\d?)[/.-](\d\d?)[/.-]")
_SERIAL = re.compile(r"\d{5}(?:\.\d+)?")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)
#: How far a time with no zone can be from the same reading in UTC.
_WIDEST_ZONE = timedelta(hours=14)
#: Hours from UTC. Other abbreviations, such as CST, stand for more than one zone.
_ZONES = {"PST": -8, "PDT": -7, "MST": -7, "MDT": -6, "EST": -5, "EDT": -4, "CET": 1, "CEST": 2}


class Time(NamedTuple):
    """A time as read under each day/month order that fits all of its file.

    `form` is the table's header. Two downloads of one form write their dates in one order.
    """

    form: tuple[str, ...]
    readings: tuple[datetime, ...]

    def is_after(self, other: "Time") -> bool:
        """Return whether this is the later, however the two files are read."""
        if self.form == other.form and len(self.readings) == len(other.readings):
            return all(map(_is_after, self.readings, other.readings))
        return all(_is_after(mine, theirs) for mine in self.readings for theirs in other.readings)


def _is_after(one: datetime, other: datetime) -> bool:
    if (one.tzinfo is None) == (other.tzinfo is None):
        return one > other
    one, other = (time if time.tzinfo else time.replace(tzinfo=UTC) for time in (one, other))
    return one - other > _WIDEST_ZONE


def day_first_orders(stamps: Iterable[str]) -> tuple[bool, ...]:
    """Return the orders that fit a whole column of times: True is day first, False month first."""
    pairs = [match for stamp in stamps if (match := _DAY_AND_MONTH.match(stamp))]
    return tuple(order for order in (False, True) if all(int(p[1 + order]) <= 12 for p in pairs))


def read_time(stamp: str, form: tuple[str, ...], orders: tuple[bool, ...]) -> Time | None:
    """Return the time, or None if the text has no whole date."""
    try:
        readings = tuple(_read(stamp[:60].removeprefix("'"), order) for order in orders)
    except (ValueError, OverflowError):
        return None
    return Time(form, readings) if readings and readings[0].year > 1 else None


def _read(stamp: str, day_first: bool) -> datetime:
    from dateutil import parser

    if _SERIAL.fullmatch(stamp):
        return _SPREADSHEET_EPOCH + timedelta(days=float(stamp))
    # The parser takes GMT+8 for eight hours behind, as POSIX does. Forms mean eight hours ahead.
    text = re.sub(r"[年月]", "/", re.sub(r"日|(?:GMT|UTC)(?=[+-])", " ", stamp))
    text = re.sub(r"(上午|下午) *([\d:]+)", lambda m: m[2] + ("AM", "PM")[m[1] == "下午"], text)
    return parser.parse(
        text,
        default=datetime.min,
        dayfirst=day_first and not text[:4].isdigit(),
        tzinfos=lambda name, offset: 3600 * _ZONES[name] if name in _ZONES else offset,
    )
