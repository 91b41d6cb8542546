/* math.c - C's mathematical functions, on boxed floats. `sin` becomes the primitive "float_sin". */
#include "minicaml/runtime/primitives/primitives.h"

#include <math.h>

/* clang-format off */
#define OF_ONE_FLOAT(X) \
    X(exp) X(exp2) X(expm1) X(log) X(log2) X(log10) X(log1p) X(cbrt) X(erf) X(erfc) \
    X(cos) X(sin) X(tan) X(acos) X(asin) X(atan) X(cosh) X(sinh) X(tanh) X(acosh) X(asinh) X(atanh) \
    X(ceil) X(floor) X(trunc) X(round) X(fabs)
#define OF_TWO_FLOATS(X) X(pow) X(atan2) X(hypot) X(fmod) X(copysign) X(nextafter)

#define DEFINE(name, ...) \
    static Value float_##name(Vm *vm, Value *args) { return vm_new_float(vm, name(__VA_ARGS__)); }
#define DEFINE_ONE(name) DEFINE(name, value_float(args[0]))
#define DEFINE_TWO(name) DEFINE(name, value_float(args[0]), value_float(args[1]))
OF_ONE_FLOAT(DEFINE_ONE)
OF_TWO_FLOATS(DEFINE_TWO)
DEFINE(fma, value_float(args[0]), value_float(args[1]), value_float(args[2]))
DEFINE(ldexp, value_float(args[0]), (int)value_int(args[1]))
/* clang-format on */

/* OCaml's `nan` is a signalling one, which even `nan ** 0.` does not turn into a number. */
static Value float_nan(Vm *vm, Value *args) {
    (void)args;
    Value number = vm_new_float(vm, 0);
    if (number != VALUE_RAISED) value_fields(number)[0] = UINT64_C(0x7ff0000000000001);
    return number;
}

/* The second half of frexp's answer. */
static Value float_exponent(Vm *vm, Value *args) {
    (void)vm;
    int exponent = 0;
    if (isfinite(value_float(args[0]))) frexp(value_float(args[0]), &exponent);
    return value_of_int(exponent);
}

/* C leaves the conversion undefined for nan and for what does not fit. OCaml gives 0 on x86-64. */
static Value int_of_float(Vm *vm, Value *args) {
    (void)vm;
    double number = value_float(args[0]);
    return value_of_int(fabs(number) < 0x1p63 ? (int64_t)number : 0);
}

/* The constructors of `fpclass` are numbered in this order. */
static Value float_classify(Vm *vm, Value *args) {
    (void)vm;
    switch (fpclassify(value_float(args[0]))) {
    case FP_NORMAL: return value_of_int(0);
    case FP_SUBNORMAL: return value_of_int(1);
    case FP_ZERO: return value_of_int(2);
    case FP_INFINITE: return value_of_int(3);
    default: return value_of_int(4);
    }
}

#define AS_ROW(name) PRIMITIVE(float_##name),
/* clang-format off */
const Primitive math_primitives[] = {
    OF_ONE_FLOAT(AS_ROW)
    OF_TWO_FLOATS(AS_ROW)
    PRIMITIVE(float_fma),
    PRIMITIVE(float_ldexp),
    PRIMITIVE(float_nan),
    PRIMITIVE(float_exponent),
    PRIMITIVE(int_of_float),
    PRIMITIVE(float_classify),
    {0},
};
/* clang-format on */
