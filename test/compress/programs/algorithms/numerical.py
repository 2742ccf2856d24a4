"""Roots, integrals and a fitted line."""
import math
import statistics as stats
from collections.abc import Callable

RealFunc = Callable[[float], float]
EPSILON = 1e-10
τ = 2 * math.pi


def derivative(f: RealFunc, x: float, δ: float = 1e-6) -> float:
    return (f(x + δ / 2) - f(x - δ / 2)) / δ


def newton(f: RealFunc, x0: float = 0, max_iter: int = 10**2) -> float:
    for _ in range(max_iter):
        if abs(f(x0)) < EPSILON:
            return x0
        try:
            x0 -= f(x0) / derivative(f, x0)
        except ZeroDivisionError:
            raise ArithmeticError("No converging solution found, zero derivative") from None
    raise ArithmeticError("iteration limit reached")


def simpson(f: RealFunc, a: float, b: float, steps: int = 100) -> float:
    h = (b - a) / steps
    inner = math.fsum((4 if i % 2 else 2) * f(a + i * h) for i in range(1, steps))
    return h / 3.0 * (f(a) + inner + f(b))


def fit(xs: list[float], ys: list[float]) -> tuple[float, float]:
    mx, my = stats.mean(xs), stats.mean(ys)
    slope = sum((x - mx) * (y - my) for x, y in zip(xs, ys)) / sum([(x - mx) ** 2 for x in xs])
    return slope, my - slope * mx


def main() -> None:
    for name, f in {"x² - 2": lambda x: x**2 - 2, "cos x - x": lambda x: math.cos(x) - x, "1": lambda _: 1}.items():
        try:
            print(f"{name:<12}{newton(f, x0=1):.8f}")
        except ArithmeticError as e:
            print(f"{name:<12}{e} ({e.__cause__}, {e.__suppress_context__})")
    print(round(simpson(math.sin, 0, τ / 2), 6), math.isclose(simpson(lambda x: x, 0, 1), .5))
    print("y = %.3fx %+.3f" % fit([1, 2, 3, 4], [2.1, 3.9, 6.2, 7.8]))
    print(f"{stats.stdev([2, 4, 4, 5, 9]):.4}", f"{6.022e23:g}", f"{1234567.891:_.1f}", 7 // -2.0, 5 % -3, divmod(7.5, 2))


if __name__ == "__main__":
    main()
