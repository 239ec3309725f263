"""The grammar's expressions. Whole numbers are never negative, and stay small enough to be indices."""

from scope import TILE_SLOTS


def counter(draft, scope, uniform):
    """Mostly that of a loop around, but also what an earlier loop left."""
    dice = draft.dice
    around = [name for name in scope.counters if not uniform or name.startswith("k")]
    if around and dice.chance(85):
        return around[-1] if dice.chance(60) else dice.choice(around)
    return dice.one_of("k0", "k1") if uniform else dice.one_of("k0", "k1", "j0", "j1")


def uniform_number(draft, scope):
    dice = draft.dice
    if scope.numbers and dice.chance(60):
        return dice.choice(scope.numbers)
    if dice.chance(55 if scope.counters else 10):
        return counter(draft, scope, True)
    return dice.liked("0", "1", "2", "n", "m", "u0", "u1", "blockIdx.x", "script[m]")


def number(draft, scope):
    """One that may differ between threads."""
    dice = draft.dice
    if scope.numbers and dice.chance(30):
        return dice.choice(scope.numbers)
    if scope.counters and dice.chance(35):
        return counter(draft, scope, False)
    if dice.chance(25):
        return uniform_number(draft, scope)
    if dice.chance(10):
        return draft.number
    return dice.favoured(
        {
            "i": 4,
            "tid": 2,
            "threadIdx.x": 1,
            "threadIdx.y": 0.5,
            "v0": 2,
            "v1": 1,
            "key[i]": 2,
            "key[tid]": 0.3,
        }
    )


def index(draft, scope):
    dice = draft.dice
    forms = {"{0}": 6, "{u}": 3, "{0} + {1}": 2, "i + {u}": 3, "{0} + {small}": 1, "{0} * {size} + {1}": 2}
    forms |= {"{u} * all + i": 2, "{0} % {modulus}": 0.7, "{0} / {modulus}": 0.5, "({0} ^ 1)": 0.2}
    forms |= {"key[{0} + {u}]": 0.5, "(unsigned char)({0} + 250)": 0.2, "({test} ? {0} : {1})": 0.4}
    if scope.counters and dice.chance(25):
        return counter(draft, scope, False)
    form = dice.favoured(forms)
    return form.format(
        number(draft, scope),
        number(draft, scope),
        u=uniform_number(draft, scope),
        small=dice.randrange(4),
        size=dice.liked("2", "3", "4", "32", "n", "m", "threads"),
        modulus=dice.one_of("2", "3", "4", "32", "(n + 1)"),
        test=condition(draft, scope, False, pure=True) if "test" in form else "",
    )


def own_slot(draft, scope, buffer=None, part=None):
    dice = draft.dice
    buffer = buffer or dice.liked("p", "q")
    if part is None:
        part = f"({counter(draft, scope, False)} & 3)" if dice.chance(30) else dice.one_of(0, 0, 0, 1, 2, 3)
    forms = {"one": "mine", "record": f"mine * 4 + {part}", "plane": f"{part} * all + mine"}
    return f"{buffer}[{forms[draft.layouts[buffer]]}]"


def sum_slot(draft, scope):
    dice = draft.dice
    if scope.slots and dice.chance(40):
        return dice.choice(scope.slots)
    buffer = dice.favoured({"d": 6, "e": 3, "total": 0.5})
    where = index(draft, scope)
    return f"total[({where}) & 63]" if buffer == "total" else f"{buffer}[{where}]"


def tile_slot(draft, scope):
    dice = draft.dice
    small = f"({number(draft, scope)} & 7)"
    anywhere = f"({index(draft, scope)}) % {TILE_SLOTS}"
    fixed = dice.liked("tid", "0", "threads - 1 - tid", "tid + 1")
    shifted = f"tid + ({uniform_number(draft, scope)} & 7)"
    return f"tile[{dice.one_of(fixed, fixed, small, shifted, shifted, f'tid + {small}', anywhere)}]"


def variable(draft):
    return draft.variable if draft.dice.chance(60) else draft.dice.one_of("a", "b", "c")


def assigned_variable(draft):
    draft.variable = variable(draft)
    return draft.variable


def datum(draft, scope):
    """A real number that stays small."""
    dice = draft.dice
    if scope.reads and dice.chance(50):
        return dice.choice(scope.reads)
    kind = dice.favoured({"load": 5, "constant": 2, "number": 0.5, "parameter": 0.5})
    if kind == "load":
        return f"x[{index(draft, scope)}]"
    if kind == "number":
        return f"(T)({number(draft, scope)} & 7)"
    return "scale" if kind == "parameter" else f"(T){dice.one_of(1, 1, 2, -1, 3, 0)}"


def real(draft, scope):
    dice = draft.dice
    forms = {"{datum}": 4, "{0}": 4, "{0} + {datum}": 1, "{0} * {datum}": 2, "{0} - {1}": 0.5, "{own}": 0.7}
    forms |= {"{datum} * {other}": 1, "({test} ? {0} : (T)0)": 0.5, "local[{counter} & 3]": 0.3}
    form = dice.favoured(forms)
    return form.format(
        variable(draft),
        variable(draft),
        datum=datum(draft, scope),
        other=datum(draft, scope),
        own=own_slot(draft, scope),
        counter=counter(draft, scope, False),
        test=condition(draft, scope, False, pure=True) if "test" in form else "",
    )


def scripted(draft, scope, uniform):
    """Reads the next number from 0 to 3 of a list that ends in zeros."""
    if scope.uniform and (uniform or draft.dice.chance(25)):
        return "script[t++]"
    return draft.dice.liked("script[s++]", "script[(tid & 7) + s++]", "script[key[i] + s++]")


def broadcast(draft, scope):
    """As scripted(), but one thread reads the number and hands it to the block."""
    draft.claim(scope, "cell", "written by 0")
    draft.write("if (tid == 0) CELL = script[t];", "t++;")
    draft.claim(scope, "cell", "read")
    return "CELL"


def condition(draft, scope, uniform, pure=False):
    dice = draft.dice
    if not pure and uniform and scope.shares and dice.favoured({"broadcast": 1, "other": 5}) == "broadcast":
        return f"{broadcast(draft, scope)} {dice.one_of('== 0', '> 1', '!= 0')}"
    if not pure and dice.chance(40):
        return f"{scripted(draft, scope, uniform)} {dice.one_of('== 0', '== 1', '> 1', '< 3', '!= 0')}"
    if uniform or dice.chance(15):
        value = uniform_number(draft, scope)
        return f"({value} {dice.one_of('& 1', '> 0', '== 0', '< n', '== m', '>= 2', '!= 1')})"
    if dice.chance(30):
        value = variable(draft) if dice.chance(40) else f"x[i + {uniform_number(draft, scope)}]"
        return f"({value} {dice.one_of('> 0', '!= 0', '< 1', '== 0')})"
    if dice.chance(50):
        return f"({dice.liked('tid == 0', 'tid < 32', 'tid >= 16', 'tid & 1', 'i < count', 'i >= count')})"
    return f"({number(draft, scope)} {dice.one_of('& 1', '& 2', '< n', '== m', '> 2', '% 3 == 0')})"
