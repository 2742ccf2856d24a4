"""Land a capsule on the moon, ten seconds at a time."""
import math
import sys
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

PAGE_WIDTH = 64
GRAVITY = 1E-3


class Reading(NamedTuple):
    seconds: float
    miles: int
    feet: int
    fuel: float = 0.


@dataclass(frozen=True)
class Capsule:
    altitude: float = 120
    velocity: float = 1
    mass: float = 33_000
    empty: float = 16_500

    def after(self, burn: float, dt: float) -> "Capsule":
        q = dt * burn / self.mass
        velocity = self.velocity + GRAVITY * dt + 1.8 * (-q - q**2 / 2 - q**3 / 3)
        return replace(
            self,
            altitude=self.altitude - (velocity + self.velocity) / 2 * dt,
            velocity=velocity,
            mass=self.mass - dt * burn,
        )


def tabulate(*cells: Any) -> str:
    return "".join(str(cell).ljust(12) for cell in cells).rstrip()


def run() -> None:
    print("LUNAR".center(PAGE_WIDTH).rstrip(), end="\n\n")
    print(tabulate(*(name.upper() for name in Reading._fields)))
    capsule, clock = Capsule(), 0
    for line in sys.stdin:
        fraction, miles = math.modf(capsule.altitude)
        sys.stdout.write(tabulate(*Reading(clock, int(miles), int(5280 * fraction), capsule.mass - capsule.empty)) + "\n")
        capsule = capsule.after(float(line), 30)
        clock += 30
        if capsule.altitude <= 0:
            print(f"ON MOON AT {clock} SECONDS - IMPACT VELOCITY {3600 * capsule.velocity:.6g} MPH")
            exit()
    print("STILL FLYING")


run()
