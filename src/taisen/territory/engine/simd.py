"""Adds SIMD vectors to Numba, which has no type of its own for them.

A vector is 64 bytes of unsigned words, its *lanes*, and every operator works on all lanes at once. A plain
number counts as that number in every lane, and a comparison sets all bits of the lanes where it holds. LLVM
maps a vector to the registers that the processor has, so nothing depends on its vectorising a loop.
"""

# Numba's extension interface and llvmlite carry no types.
# mypy: disable-error-code="import-untyped, no-untyped-call, untyped-decorator"

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

from taisen.territory.engine.intrinsics import instruction

VECTOR_BYTES = 64


def blank_vectors(count: int, word: type[np.uint16 | np.uint32]) -> NDArray[np.uint16 | np.uint32]:
    """Returns an array with a vector in each row, none of which straddles two cache lines."""
    memory = np.zeros((count + 1) * VECTOR_BYTES, np.uint8)
    start = -memory.ctypes.data % VECTOR_BYTES
    return memory[start : start + count * VECTOR_BYTES].reshape(count, -1).view(word)


class Vector(types.Type):
    """The compiler's type for a vector of such words."""

    def __init__(self, word: Any) -> None:
        self.word = word
        self.llvm = ir.VectorType(ir.IntType(word.bitwidth), 8 * VECTOR_BYTES // word.bitwidth)
        super().__init__(f"Vector({word})")


class Vectors(types.Type):
    """An array's memory, indexed by vector. Nothing checks bounds or counts references."""

    def __init__(self, vector: Vector) -> None:
        self.vector = vector
        self.llvm = vector.llvm.as_pointer()
        super().__init__(f"Vectors({vector.word})")


@register_model(Vector)
@register_model(Vectors)
class _Model(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Vector | Vectors) -> None:
        super().__init__(manager, kind, kind.llvm)


def _broadcast(context: Any, builder: Any, value: Any, kind: types.Type, vector: Vector) -> Any:
    if kind == vector:
        return value
    word = context.cast(builder, value, kind, vector.word)
    first = builder.insert_element(vector.llvm(None), word, cgutils.int32_t(0))
    return builder.shuffle_vector(first, first, ir.VectorType(cgutils.int32_t, vector.llvm.count)(None))


def _define_operator(operation: Any, emit: Callable[[Any, Any, Any], Any]) -> None:
    def result(left: Any, right: Any) -> Vector | None:
        return next((side for side in (left, right) if isinstance(side, Vector)), None)

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        sides = zip(values, signature.args, strict=True)
        return emit(builder, *(_broadcast(context, builder, *side, signature.return_type) for side in sides))

    type_callable(operation)(lambda _: result)
    for sides in (Vector, Vector), (Vector, types.Integer), (types.Integer, Vector):
        lower_builtin(operation, *sides)(lower)


def _comparison(sign: str) -> Callable[[Any, Any, Any], Any]:
    return lambda builder, left, right: builder.sext(builder.icmp_unsigned(sign, left, right), left.type)


for _operation, _emit in {
    operator.and_: ir.IRBuilder.and_,
    operator.iand: ir.IRBuilder.and_,
    operator.or_: ir.IRBuilder.or_,
    operator.ior: ir.IRBuilder.or_,
    operator.xor: ir.IRBuilder.xor,
    operator.add: ir.IRBuilder.add,
    operator.iadd: ir.IRBuilder.add,
    operator.sub: ir.IRBuilder.sub,
    operator.mul: ir.IRBuilder.mul,
    operator.lshift: ir.IRBuilder.shl,
    operator.rshift: ir.IRBuilder.lshr,
    operator.eq: _comparison("=="),
    operator.gt: _comparison(">"),
    operator.ne: _comparison("!="),
}.items():
    _define_operator(_operation, _emit)


@type_callable(operator.invert)
def _type_invert(_: Any) -> Any:
    return lambda vector: vector if isinstance(vector, Vector) else None


@lower_builtin(operator.invert, Vector)
def _invert(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.not_(*values)


@type_callable(operator.getitem)
def _type_load(_: Any) -> Any:
    return lambda memory, index: memory.vector if isinstance(memory, Vectors) else None


@lower_builtin(operator.getitem, Vectors, types.Integer)
def _load(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    memory, index = values
    return builder.load(builder.gep(memory, [index]), align=1)


@type_callable(operator.setitem)
def _type_store(_: Any) -> Any:
    return lambda memory, index, value: types.none if isinstance(memory, Vectors) else None


@lower_builtin(operator.setitem, Vectors, types.Integer, types.Any)
def _store(context: Any, builder: Any, signature: Any, values: Any) -> None:
    (memory, index, value), (kind, _, value_kind) = values, signature.args
    builder.store(
        _broadcast(context, builder, value, value_kind, kind.vector), builder.gep(memory, [index]), 1
    )


@instruction
def vectors(_: Any, array: Any) -> Any:
    """Views a contiguous array's memory as vectors."""
    memory = Vectors(Vector(array.dtype))

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.bitcast(context.make_array(array)(context, builder, *values).data, memory.llvm)

    return memory(array), lower


def _call(builder: Any, name: str, vector: Any, result: Any, *arguments: Any) -> Any:
    """Calls the version of an LLVM intrinsic for that type of vector."""
    shape = ir.FunctionType(result, [argument.type for argument in arguments])
    full_name = f"llvm.{name}.v{vector.count}{vector.element}"
    return builder.call(cgutils.get_or_insert_function(builder.module, shape, full_name), arguments)


def _flags(builder: Any, vector: Any) -> Any:
    return builder.icmp_unsigned("!=", vector, vector.type(None))


def _first_word(builder: Any, address: Any, vector: Vector) -> Any:
    """The LLVM of older Numbas has typed pointers, and its intrinsics want one to a word."""
    return builder.bitcast(address, vector.llvm.element.as_pointer())


def _lane_bits(builder: Any, vector: Any) -> Any:
    return builder.bitcast(_flags(builder, vector), ir.IntType(vector.type.count))


@instruction
def count_bits(_: Any, vector: Any) -> Any:
    """Counts the set bits of each lane."""

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return _call(builder, "ctpop", vector.llvm, vector.llvm, *values)

    return vector(vector), lower


@instruction
def any_lane(_: Any, vector: Any) -> Any:
    """Whether any lane has a bit set."""

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return cgutils.is_not_null(builder, _lane_bits(builder, *values))

    return types.boolean(vector), lower


@instruction
def count_lanes(_: Any, vector: Any) -> Any:
    """Counts the lanes that have a bit set."""

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.zext(builder.ctpop(_lane_bits(builder, *values)), ir.IntType(64))

    return types.int64(vector), lower


@instruction
def compress(_: Any, memory: Any, vector: Any, chosen: Any) -> Any:
    """Stores the chosen lanes of a vector side by side."""

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> None:
        address, lanes, mask = values
        start, flags = _first_word(builder, address, vector), _flags(builder, mask)
        _call(builder, "masked.compressstore", vector.llvm, ir.VoidType(), lanes, start, flags)

    return types.none(memory, vector, chosen), lower


@instruction
def expand(_: Any, memory: Any, chosen: Any, others: Any) -> Any:
    """Loads words that stand side by side into the chosen lanes, and takes the rest from `others`."""

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        address, mask, lanes = values
        start, flags = _first_word(builder, address, others), _flags(builder, mask)
        return _call(builder, "masked.expandload", others.llvm, others.llvm, start, flags, lanes)

    return others(memory, chosen, others), lower


def _reduction(name: str) -> Callable[[Any], int]:
    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        vector = signature.args[0].llvm
        word = _call(builder, f"vector.reduce.{name}", vector, vector.element, *values)
        return builder.zext(word, ir.IntType(64))

    return instruction(lambda _, vector: (types.int64(vector), lower))


lowest_lane = _reduction("umin")
highest_lane = _reduction("umax")
