"""Sets how the engine is compiled, and defines the machine instructions that it calls by name."""

# Numba's extension interface and llvmlite carry no types.
# mypy: disable-error-code="import-untyped, no-untyped-call"

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from taisen.core.jit import Compiler

# Compiled functions may not allocate. That lets Numba drop its reference counts (`_nrt`), which every slice
# would pay for.
compiled = Compiler(
    "taisen.territory.engine",
    "taisen.territory.rules.field",
    "taisen.territory.rules.options",
    error_model="numpy",
    no_cfunc_wrapper=True,
    _nrt=False,
)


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
                context.call_conv.return_exc(builder)
            return result

        python = context.get_python_api(builder)
        module = checked(
            python.import_module(context.insert_const_string(builder.module, function.__module__))
        )
        result = python.call_method(module, function.__name__)
        python.decref(module)
        number = python.float_as_double(checked(result))
        python.decref(result)
        return number

    return instruction(lambda _: (types.float64(), lower))


def _zero_count(emit: Callable[[Any, Any, Any], Any]) -> Callable[[int], int]:
    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return emit(builder, values[0], cgutils.false_bit)

    return instruction(lambda _, number: (types.int64(types.int64), lower))


leading_zeros = _zero_count(ir.IRBuilder.ctlz)
trailing_zeros = _zero_count(ir.IRBuilder.cttz)
