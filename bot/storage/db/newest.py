"""Reading the newest rows that have a key, through the index of that key and the id."""

from typing import Any

from sqlalchemy import Select, Table, select, tuple_, type_coerce


def newest_first(table: Table, **key: object) -> Select[*tuple[Any, ...]]:
    """Select the ids of the rows with some values, which are named in the order of their index.

    The key is written as a range and sorted by, so that no other index gives the order. Given
    equality with a common key, PostgreSQL would read the whole table backwards until it met one.
    """
    columns = [table.c[name] for name in key]
    values = [type_coerce(key[each.name], each.type) for each in columns]
    return (
        select(table.c.id)
        .where(tuple_(*columns) >= tuple_(*values), tuple_(*columns) <= tuple_(*values))
        .where(columns[-1].between(values[-1], values[-1]))  # it sizes a range by one column
        .order_by(*(each.desc() for each in (*columns, table.c.id)))
    )
