"""Records that Python and compiled code both read by field name, and the decorator for rule functions.

A record is a C struct. Python sees it through `ctypes` and Numba as a structured scalar, so
`you.stages[singer].voice` means the same in both, and passing one to compiled code copies nothing.
"""

# Numba's extension interface carries no types.
# mypy: disable-error-code="import-untyped, no-untyped-call, untyped-decorator, attr-defined, misc"

import ctypes
from collections.abc import Callable
from enum import IntEnum
from functools import cache
from inspect import get_annotations
from typing import Annotated, Any, Protocol, Self, TypeVar, cast, dataclass_transform, get_args, get_origin

import numpy as np
from numba import from_dtype, types
from numba.core import cgutils, compiler
from numba.core.codegen import JITCodeLibrary
from numba.core.registry import CPUDispatcher
from numba.extending import lower_builtin, type_callable, typeof_impl

from taisen.core.jit import Compiler

T = TypeVar("T")
Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
"""Compiled code may not allocate. That lets Numba drop its reference counts."""
_ENGINE_SOURCES = (
    __name__,
    "taisen.producer.engine",
    *(f"taisen.producer.cards.{module}" for module in ("constants", "deck_rules", "schema")),
)

Int8 = Annotated[int, ctypes.c_int8]
Int16 = Annotated[int, ctypes.c_int16]
Int32 = Annotated[int, ctypes.c_int32]
Int64 = Annotated[int, ctypes.c_int64]
UInt64 = Annotated[int, ctypes.c_uint64]
Float32 = Annotated[float, ctypes.c_float]


class _RecordClass(type(ctypes.Structure)):
    """The type of every record class, by which Numba recognises the argument of `new`."""


class _Record(ctypes.Structure, metaclass=_RecordClass):
    """The base of every record class."""

    @property
    def data(self) -> Self:
        """Where Numba looks for a record's memory."""
        return self


class Bounded(Protocol[T]):
    """A record that is a list: the first `size` of its `items` are in use."""

    size: int
    items: list[T]


@dataclass_transform()
def record(cls: type[T]) -> type[T]:
    """Makes a record of an annotated class. `Annotated[list[X], n]` is an array of n."""
    fields = [(name, _c_type(hint)) for name, hint in get_annotations(cls).items()]
    namespace = {"_fields_": fields, "__module__": cls.__module__, "__doc__": cls.__doc__}
    return cast(type[T], _RecordClass(cls.__name__, (_Record,), namespace))


def entry_points(*sources: str, **options: Any) -> Compiler:
    """Makes the decorator for compiled functions that Python calls. They are cached on disk.

    `sources` name the modules or packages outside the engine that hold those functions and what they use.
    """
    return Compiler(*_ENGINE_SOURCES, *sources, **_OPTIONS, **options)


def rule(function: Function) -> Function:
    """Compiles a function into the compiled functions that call it. Called from Python, it runs as Python.

    It is compiled once, for the types that it is annotated with. Left to itself, Numba would compile it again
    for each constant and each width of integer that it is given.
    """
    options = _OPTIONS | {"nopython": True, "no_cpython_wrapper": True}
    dispatcher = _AnnotatedDispatcher(function, targetoptions=options, pipeline_class=_RulePipeline)
    return cast(Function, dispatcher)


def without_dispatch(function: Function) -> Function:
    """The machine code of an entry point, for its annotated types, which are no longer checked.

    Checking the types of records takes several times as long as playing a move.
    """
    return cast(Function, function.compile(_signature(function.py_func)))


def new(cls: type[T]) -> T:
    """A record of zeros. In compiled code it lies on the stack, so its function must not return it."""
    return cls()


def assign(target: T, source: T) -> None:
    """Overwrites one record with another."""
    memoryview(cast(Any, target)).cast("B")[:] = bytes_of(source)


def each(sequence: Bounded[T]) -> list[T]:
    """The items in use. In compiled code this is a view, not a copy."""
    return sequence.items[: sequence.size]


def fill(sequence: Bounded[T], items: list[T]) -> None:
    """Replaces the items in use. This and the functions below are for Python only."""
    sequence.items[: len(items)] = items
    sequence.size = len(items)


def copy_of(source: T) -> T:
    return cast(T, type(source).from_buffer_copy(source))


def bytes_of(source: object) -> bytes:
    return bytes(cast(Any, source))


def records_in(cls: type[T], data: bytes | bytearray) -> list[T]:
    """Reads records that lie one after another."""
    count = len(data) // ctypes.sizeof(cast(Any, cls))
    return cast(list[T], (cast(Any, cls) * count).from_buffer_copy(data)[:])


def dtype_of(cls: type) -> np.dtype[np.void]:
    """The NumPy type of a record, for arrays of them."""
    return cast(np.dtype[np.void], np.dtype(cls))


def words_of(members: type[IntEnum]) -> list[Any]:
    """An enum's names in lower case, by value."""
    return [member.name.lower() for member in members]


class _RuleLibrary(JITCodeLibrary):
    """Holds a rule's LLVM code until an entry point links it.

    Numba's own library would optimize and emit each rule together with all that it calls, so that the rules
    at the bottom would be compiled once for every rule above them.
    """

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class _RulePipeline(compiler.Compiler):
    def compile_extra(self, func: Callable[..., Any]) -> Any:
        context = self.state.targetctx
        self.state.library = _RuleLibrary(context.codegen(), func.__qualname__)
        self.state.flags.no_compile = True
        result = super().compile_extra(func)
        # Callers find a function by its entry point. A rule has none, so the Python function stands in.
        context.insert_user_function(func, result.fndesc, [result.library])
        return result._replace(entry_point=func)


class _AnnotatedDispatcher(CPUDispatcher):
    def compile(self, sig: object) -> Any:
        return super().compile(_signature(self.py_func))

    def add_overload(self, cres: Any) -> None:
        self.overloads[cres.signature.args] = cres

    def __call__(self, *args: object) -> Any:
        return self.py_func(*args)


def _c_type(hint: Any) -> Any:
    if get_origin(hint) is Annotated:
        base, detail = get_args(hint)
        return _c_type(get_args(base)[0]) * detail if get_origin(base) is list else detail
    if issubclass(hint, IntEnum):
        return ctypes.c_int8
    return ctypes.c_bool if hint is bool else hint


@cache
def _signature(function: Callable[..., Any]) -> Any:
    *parameters, result = map(_numba_type, get_annotations(function).values())
    return result(*parameters)


@cache
def _numba_type(hint: Any) -> Any:
    if hint is None:
        return types.none
    if get_origin(hint) is Annotated:
        detail = get_args(hint)[1]
        return detail if isinstance(detail, types.Type) else from_dtype(np.dtype(detail))
    if issubclass(hint, tuple):
        return types.BaseTuple.from_types(
            [_numba_type(field) for field in get_annotations(hint).values()], hint
        )
    return types.int64 if issubclass(hint, IntEnum) else from_dtype(np.dtype(hint))


@typeof_impl.register(_Record)
def _type_of_record(value: _Record, context: object) -> Any:
    return _numba_type(type(value))


@typeof_impl.register(_RecordClass)
def _type_of_record_class(value: _RecordClass, context: object) -> Any:
    return types.TypeRef(_numba_type(value))


@type_callable(new)
def _type_new(context: object) -> Any:
    return lambda cls: cls.instance_type


@lower_builtin(new, types.TypeRef)
def _lower_new(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    pointer = cgutils.alloca_once(builder, context.get_data_type(signature.return_type))
    pointer.align = ctypes.alignment(ctypes.c_int64)
    cgutils.memset(builder, pointer, context.get_constant(types.intp, signature.return_type.size), 0)
    return pointer


@type_callable(assign)
def _type_assign(context: object) -> Any:
    return lambda target, source: types.none if target == source else None


@lower_builtin(assign, types.Record, types.Record)
def _lower_assign(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    (target, source), size = arguments, context.get_constant(types.intp, signature.args[0].size)
    cgutils.raw_memmove(builder, target, source, size, itemsize=1)
    return context.get_dummy_value()


@type_callable(each)
def _type_each(context: object) -> Any:
    return lambda sequence: types.Array(sequence.typeof("items").dtype, 1, "C")


@lower_builtin(each, types.Record)
def _lower_each(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    (owner,), (sequence,) = signature.args, arguments
    size = context.get_getattr(owner, "size")(context, builder, owner, sequence, "size")
    size = context.cast(builder, size, owner.typeof("size"), types.intp)
    items = context.get_getattr(owner, "items")(context, builder, owner, sequence, "items")
    array = context.make_array(signature.return_type)(context, builder, items)
    array.nitems, array.shape = size, cgutils.pack_array(builder, [size])
    return array._getvalue()
