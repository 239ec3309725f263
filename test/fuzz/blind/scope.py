"""What the grammar must know to keep a kernel free of races: who runs a statement, and what came before it.

"Uniform" means the same in all threads of a block. Every buffer has one discipline:

    x, script, key, table   only read
    d, e, total             only added to atomically, anywhere; `peak` the same with maxima
    tally                   as d, but every addend is positive, so a thread can tell that its own has arrived
    p, q, out               each thread has its own slots, and does as it likes there
    tile, field, cell       shared by a block, and used in one way between two barriers

The variables u0, u1, t, steps and the counters k0 to k3 are uniform. v0, v1, s, the counters j0 to j3 and the
real numbers a, b and c need not be.
"""

from dataclasses import dataclass, field, replace

from dice import Dice

MOST_THREADS = 96
TILE_SLOTS = MOST_THREADS + 16


@dataclass
class Target:
    """Where a jump may go."""

    jump: str
    uniform: bool  # all threads of a block must take it, or none
    header: frozenset = None  # for a jump to a loop's next trip: the uses that the loop began with
    uses: set = field(default_factory=set)  # that jumps have brought along


@dataclass(frozen=True)
class Scope:
    uniform: bool = True  # all threads of the block that have not ended are here together
    shares: bool = True  # the block's shared buffers may be used
    depth: int = 0
    counters: tuple = ()  # of the loops around
    targets: tuple = ()
    numbers: tuple = ()  # uniform whole numbers that are valid only here
    reads: tuple = ()  # real numbers, likewise
    slots: tuple = ()  # for atomic additions, likewise
    carried: tuple = ()  # variables that the next trip of a loop around will read

    def inner(self, uniform=True, **additions):
        added = {name: getattr(self, name) + tuple(more) for name, more in additions.items()}
        return replace(self, uniform=self.uniform and uniform, depth=self.depth + 1, **added)

    def without(self, *jumps):
        return replace(self, targets=tuple(target for target in self.targets if target.jump not in jumps))


class Draft:
    """A kernel that is being written."""

    def __init__(self, seed):
        self.dice = dice = Dice("kernel", seed)
        self.lines = []
        self.helpers = []
        self.pure_helpers = []  # names of those that may be called anywhere
        self.statements_left = dice.one_of(2, 3, 4, 4, 6, 6, 8, 10, 14, 22)
        self.names = 0
        # What was last named. Statements return to these, as in real code, where a result is soon used.
        self.variable, self.number, self.buffer = "a", "v0", None
        self.barriers = 0
        self.uses = set()  # (buffer, way) since the last barrier, on any path
        self.one_warp = dice.chance(15)  # so __syncwarp is a barrier
        self.leaves_early = not self.one_warp and dice.chance(30)  # some threads may end before others
        self.block_multiple = 1
        self.sees_order = (
            False  # if its own slots were not its own, it would depend on the schedule unnoticed
        )
        self.sentinel = dice.one_of(2**63 - 1, 2**63 - 1, -(2**63), -1, 2**62, 2**40, 2**32, -(2**32))
        self.layouts = {name: dice.one_of("one", "record", "plane") for name in "pq"}

    def write(self, *lines):
        self.lines += lines

    def fresh(self, stem):
        self.names += 1
        return f"{stem}{self.names}"

    def barrier(self):
        self.write("syncwarp();" if self.one_warp and self.dice.chance(70) else "__syncthreads();")
        self.passed_barrier()

    def passed_barrier(self):
        self.barriers += 1
        self.uses = set()

    def claim(self, scope, buffer, way):
        """Whether the next statement may use a shared buffer in this way, after a barrier if it takes one."""
        if not scope.shares:
            return False
        if any(used == buffer and how != way for used, how in self.uses):
            if not scope.uniform:
                return False
            self.barrier()
        self.uses.add((buffer, way))
        self.buffer = buffer if buffer != "cell" else self.buffer
        return True
