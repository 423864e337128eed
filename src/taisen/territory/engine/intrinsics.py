"""Sets how the engine is compiled, and defines the machine instructions that it calls by name."""

# Numba's extension interface and llvmlite carry no types.
# mypy: disable-error-code="import-untyped, no-untyped-call"

from collections.abc import Callable
from functools import partial
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from taisen.core.jit import Compiler

# Compiled functions may not allocate. That lets Numba drop its reference counts (`_nrt`), which every slice
# would pay for.
_compiler = partial(
    Compiler,
    "taisen.territory.engine",
    "taisen.territory.rules.field",
    "taisen.territory.rules.options",
    error_model="numpy",
    no_cfunc_wrapper=True,
    _nrt=False,
)
compiled = _compiler()
"""For a function that Python may call."""
compiled_nogil = _compiler(nogil=True)
"""For one that lets other threads run meanwhile."""
internal = _compiler(no_cpython_wrapper=True)
"""For one that only compiled code calls, which compiles faster."""
inlined = _compiler(no_cpython_wrapper=True, forceinline=True)
"""For one so short that passing its arguments would cost as much as running it."""
single_use = _compiler(inline="always")
"""For one with a single caller, as part of which it is compiled."""


def instruction(definition: Callable[..., Any]) -> Callable[..., Any]:
    """Turns the definition of an instruction into the function that compiled code calls."""
    return cast(Callable[..., Any], intrinsic(definition))


def python_call(function: Callable[[], float]) -> Callable[[], float]:
    """Lets compiled code call a module's Python function, and passes on whatever that raises.

    Numba's own `objmode` can turn a Ctrl-C into a `SystemError`.
    """

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        def checked(result: Any) -> Any:
            with cgutils.if_unlikely(builder, cgutils.is_null(builder, result)):
                python.gil_release(lock)
                context.call_conv.return_exc(builder)
            return result

        python = context.get_python_api(builder)
        lock = python.gil_ensure()
        module = checked(
            python.import_module(context.insert_const_string(builder.module, function.__module__))
        )
        result = python.call_method(module, function.__name__)
        python.decref(module)
        number = python.float_as_double(checked(result))
        python.decref(result)
        python.gil_release(lock)
        return number

    return instruction(lambda _: (types.float64(), lower))


@instruction
def trailing_zeros(_: Any, number: Any) -> Any:
    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.cttz(*values, cgutils.false_bit)

    return types.int64(types.int64), lower


@instruction
def keep_rolled(_: Any) -> Any:
    """Keeps LLVM from unrolling the loop around it, which only adds branches to a loop of a few rows."""

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.asm(ir.FunctionType(ir.VoidType(), []), "", "", [], side_effect=True)

    return types.none(), lower


@instruction
def plain(_: Any, constant: Any) -> Any:
    """Hides that a number is constant, since Numba compiles a function anew for each constant argument."""
    return types.int64(types.int64), lambda context, builder, signature, values: values[0]
