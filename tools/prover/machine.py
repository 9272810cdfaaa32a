"""Processor instructions that numba has no public name for."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.extending import intrinsic


def _instruction(function: Callable[..., Any]) -> Callable[[Any], Any]:
    """Compiled code calls it without its first argument."""
    return cast(Callable[[Any], Any], intrinsic(function))


@_instruction
def lowest_bit(_typing: Any, bits: Any) -> Any:
    """The number of the lowest bit that is set. One must be."""

    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], ir.IntType(1)(1))

    return types.int64(types.int64), build


@_instruction
def prefetch(_typing: Any, address: Any) -> Any:
    """Start to read memory that is needed soon."""

    def build(_context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        pointer, number = ir.IntType(8).as_pointer(), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [pointer, number, number, number])
        function = builder.module.declare_intrinsic("llvm.prefetch", [pointer], kind)
        for_reading, keep_close, as_data = number(0), number(3), number(1)
        where = builder.inttoptr(arguments[0], pointer)
        builder.call(function, [where, for_reading, keep_close, as_data])

    return types.void(types.int64), build
