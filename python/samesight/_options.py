"""The library's tables of options, which give docstrings and dataclasses their options at import."""

import inspect
import sys
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from . import _native
from ._arrays import T

if sys.version_info >= (3, 11):
    from typing import Unpack as Unpack
elif TYPE_CHECKING:
    from typing_extensions import Unpack as Unpack
else:
    # Only annotations in quotes name it.
    Unpack = None

_TYPES = {
    "switch": "bool",
    "integer": "int",
    "number": "float",
    "path": "str | PathLike[str]",
    "text": "str | PathLike[str] | Sequence[int]",
    "numbers": "ArrayLike",
    "texts": "Iterable[str]",
}


@dataclass(frozen=True)
class Option:
    """A row of a table. Rows of one name differ in their `scope`, such as SIFT or SURF."""

    name: str
    kind: str
    choices: list[str]
    is_optional: bool
    default: Any
    default_text: str
    allowed: str
    help: str
    scope: str | None


TABLES = {group: [Option(**row) for row in rows] for group, rows in _native.option_tables().items()}


def default(group: str, name: str) -> Any:
    return next(option.default for option in TABLES[group] if option.name == name)


def choice_type(option: Option) -> str:
    return option.name.title().replace("_", "") + "Name"


def python_type(option: Option) -> str:
    return (choice_type(option) if option.choices else _TYPES[option.kind]) + " | None" * option.is_optional


def _help(option: Option, is_shared: bool) -> str:
    name = f"{option.name} ({option.scope})" if is_shared and option.scope else option.name
    default = option.default_text if option.default is None else repr(option.default)
    text = f"{name}: {option.help} Default: {default or None}."
    if option.allowed:
        text += f" Allowed: {option.allowed}."
    return textwrap.fill(text, 100, subsequent_indent="    ", break_on_hyphens=False)


def documented(group: str) -> Callable[[T], T]:
    """Adds the group's options to a docstring."""
    names = [option.name for option in TABLES[group]]
    lines = [_help(option, names.count(option.name) > 1) for option in TABLES[group]]

    def decorate(item: T) -> T:
        item.__doc__ = "\n".join([inspect.cleandoc(item.__doc__ or ""), "", *lines])
        return item

    return decorate


def with_fields(group: str) -> Callable[[type[T]], type[T]]:
    """Gives a class the group's options as fields, for `dataclass` to find, and documents them."""

    def decorate(cls: type[T]) -> type[T]:
        cls.__annotations__ = {option.name: Any for option in TABLES[group]}
        for option in TABLES[group]:
            setattr(cls, option.name, option.default)
        return documented(group)(cls)

    return decorate
