"""Lanes: one number for each of 64 games, which the processor works on all at once.

This teaches Numba LLVM's vectors, which compile to the widest instructions that a machine has.
Python's operators work lane by lane, a plain number counts for every lane, and a comparison gives
lanes of truth values. As no lane can branch, `where` stands in for `if`.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from schrum.kernel.game import LANES

Lanes = Any
_untyped: Any = (intrinsic, lower_builtin, register_model, type_callable, cgutils)
_intrinsic, _lower, _model, _typer, _utils = _untyped


class LanesType(types.Type):
    """Lanes of 1 bit are truth values, those of 64 are unsigned, and all others signed."""

    def __init__(self, bits: int) -> None:
        self.bits = bits
        self.vector = ir.VectorType(ir.IntType(bits), LANES)
        super().__init__(f"Lanes{bits}")


_model(LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, kind.vector))


def as_lanes(builder: Any, value: Any, kind: LanesType) -> Any:
    """A number or lanes of any width, as lanes of this kind."""
    spread = not isinstance(value.type, ir.VectorType)
    bits, wanted = (
        (value.type.width, kind.vector.element) if spread else (value.type.element.width, kind.vector)
    )
    if bits != kind.bits:
        resize = builder.trunc if bits > kind.bits else builder.zext if bits == 1 else builder.sext
        value = resize(value, wanted)
    if not spread:
        return value
    first = builder.insert_element(kind.vector(ir.Undefined), value, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, LanesType(32).vector(None))


def _widest(*kinds: Any) -> LanesType | None:
    if not all(isinstance(kind, LanesType | types.Integer | types.Boolean) for kind in kinds):
        return None
    widths = [kind.bits for kind in kinds if isinstance(kind, LanesType)]
    return LanesType(max(widths)) if widths else None


def _define(name: str, emit: Callable[..., Any], result: LanesType | None = None) -> None:
    def type_of(a: Any, b: Any) -> LanesType | None:
        return (kind := _widest(a, b)) and (result or kind)

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        kind = _widest(*signature.args)
        assert kind
        return emit(builder, *(as_lanes(builder, value, kind) for value in values))

    function = getattr(operator, name)
    _typer(function)(lambda context: type_of)
    _lower(function, LanesType, LanesType)(lower)
    for plain in types.Integer, types.Boolean:
        _lower(function, LanesType, plain)(lower)
        _lower(function, plain, LanesType)(lower)


for _name in "add", "sub", "mul", "and_", "or_", "xor", "rshift":
    _emit = getattr(ir.IRBuilder, "lshr" if _name == "rshift" else _name)
    _define(_name, _emit)
    _define(f"i{_name.rstrip('_')}", _emit)
for _name, _sign in {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}.items():
    _define(_name, lambda builder, a, b, sign=_sign: builder.icmp_signed(sign, a, b), LanesType(1))
_typer(operator.invert)(lambda context: lambda a: a if isinstance(a, LanesType) else None)
_lower(operator.invert, LanesType)(lambda context, builder, signature, values: builder.not_(*values))


@_intrinsic  # type: ignore[untyped-decorator]
def where(_: Any, condition: Any, yes: Any, no: Any) -> Any:
    """`yes if condition else no`, lane by lane."""
    kind = _widest(yes, no) or LanesType(8)

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.select(values[0], *(as_lanes(builder, value, kind) for value in values[1:]))

    return kind(condition, yes, no), lower


@_intrinsic  # type: ignore[untyped-decorator]
def some(_: Any, condition: Any) -> Any:
    """Whether the condition holds in any lane."""

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return _utils.is_not_null(builder, builder.bitcast(values[0], ir.IntType(LANES)))

    return types.boolean(condition), lower


def _converter(bits: int) -> Any:
    def convert(_: Any, value: Any) -> Any:
        kind = LanesType(bits)
        return kind(value), lambda context, builder, signature, values: as_lanes(builder, values[0], kind)

    return _intrinsic(convert)


def _cast(plain: Any) -> Any:
    def convert(_: Any, value: Any) -> Any:
        if isinstance(value, LanesType):
            return LanesType(64)(value), lambda _, builder, __, values: as_lanes(
                builder, values[0], LanesType(64)
            )
        return plain(value), lambda context, builder, _, values: context.cast(
            builder, values[0], value, plain
        )

    return _intrinsic(convert)


truths, small, wide = map(_converter, (1, 8, 32))
signed, unsigned = map(_cast, (types.int64, types.uint64))  # Of a plain number, or of lanes.


@_intrinsic  # type: ignore[untyped-decorator]
def lane_numbers(_: Any) -> Any:
    kind = LanesType(64)
    return kind(), lambda *_: kind.vector(list(range(LANES)))


@_intrinsic  # type: ignore[untyped-decorator]
def write(_: Any, array: Any, start: Any, lanes: Any) -> Any:
    """`array[start : start + LANES] = lanes`, for an array without gaps that is long enough."""
    kind = LanesType(array.dtype.bitwidth)

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> None:
        first = builder.gep(context.make_array(array)(context, builder, values[0]).data, [values[1]])
        builder.store(as_lanes(builder, values[2], kind), builder.bitcast(first, kind.vector.as_pointer()), 1)

    return types.void(array, start, lanes), lower
