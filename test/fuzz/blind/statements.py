"""The grammar's simple statements. Each writes whole lines, or nothing where it would not be safe."""

from expressions import (
    assigned_variable,
    counter,
    datum,
    index,
    number,
    own_slot,
    real,
    sum_slot,
    tile_slot,
    uniform_number,
    variable,
)


def addition(draft, slot, value):
    how = draft.dice.favoured(
        {"relaxedAdd": 5, "atomicAdd": 4, "swapAdd": 0.7, "spelledAdd": 1.5, "systemAdd": 0.5}
    )
    return f"{how}(&{slot}, {value})"


def accumulate(draft, scope):
    draft.write(f"{addition(draft, sum_slot(draft, scope), real(draft, scope))};")


def accumulate_nearby(draft, scope):
    dice = draft.dice
    buffer, base, pitch = (
        dice.liked("d", "e"),
        index(draft, scope),
        dice.one_of("1", "1", "1", "2", "n", "blockDim.x"),
    )
    for step in dice.one_of((0, 1), (0, 1, 2), (0, 1, 2, 3), (1, 0), (0, 0), (2, 0, 1)):
        draft.write(f"{addition(draft, f'{buffer}[{base} + {step} * {pitch}]', real(draft, scope))};")


def maximise(draft, scope):
    how = draft.dice.one_of("swapMax", "relaxedMax")
    draft.write(f"{how}(&peak[{index(draft, scope)}], {real(draft, scope)});")


def assign(draft, scope):
    draft.write(f"{assigned_variable(draft)} = {real(draft, scope)};")


def copy(draft, scope):
    source = draft.variable if draft.dice.chance(50) else variable(draft)
    draft.write(f"{draft.dice.choice(scope.carried or 'abc'.replace(source, ''))} = {source};")


def clear(draft, scope):
    draft.write(f"{assigned_variable(draft)} = 0;")


def add_up(draft, scope):
    value = datum(draft, scope) if draft.dice.chance(70) else real(draft, scope)
    draft.write(f"{assigned_variable(draft)} += {value};")


def assign_number(draft, scope):
    dice = draft.dice
    if scope.uniform and dice.chance(40):
        name, value = dice.liked("u0", "u1"), uniform_number(draft, scope)
    else:
        name, value = dice.liked("v0", "v1"), number(draft, scope)
    draft.number = name
    draft.write(
        dice.one_of(f"{name} = {value};", f"{name} = ({name} + {value}) & 7;", f"{name}++;", f"{name} = 0;")
    )


def use_own_slot(draft, scope):
    slot, name, value = own_slot(draft, scope), variable(draft), real(draft, scope)
    update = addition(draft, slot, value)
    form = draft.dice.favoured({"store": 2, "load": 2, "add": 2, "atomic": 4, "result": 0.5, "volatile": 0.3})
    draft.sees_order |= form in ("result", "volatile")
    forms = {"store": f"{slot} = {value}", "load": f"{name} = {slot}", "add": f"{slot} += {value}"}
    forms |= {
        "atomic": update,
        "result": f"{name} = {update}",
        "volatile": f"{name} = *(volatile T *)&{slot}",
    }
    draft.write(f"{forms[form]};")


def take_seed(draft, scope):
    slot = own_slot(draft, scope)
    draft.write(f"{assigned_variable(draft)} {draft.dice.one_of('=', '=', '+=')} {slot};", f"{slot} = 0;")


def use_local_array(draft, scope):
    dice = draft.dice
    slot = f"local[{number(draft, scope) if dice.chance(30) else counter(draft, scope, False)} & 3]"
    forms = [
        f"{slot} = {real(draft, scope)};",
        f"{slot} += {datum(draft, scope)};",
        f"{assigned_variable(draft)} = {slot};",
    ]
    forms.append(f"__builtin_memcpy(local, &x[{index(draft, scope)}], sizeof local);")
    if draft.layouts["p"] == "record":
        forms.append("__builtin_memcpy(local, &p[mine * 4], sizeof local);")
        forms.append("__builtin_memcpy(&p[mine * 4], local, sizeof local);")
        forms.append("__builtin_memset(&p[mine * 4], 0, sizeof local);")
    draft.write(dice.choice(forms))


def fence(draft, scope):
    draft.write(draft.dice.one_of("__nvvm_membar_gl();", "__nvvm_membar_cta();", "__nvvm_membar_sys();"))


def read_own_update_back(draft, scope):
    slot = f"tally[{index(draft, scope)}]"
    draft.write(f"{addition(draft, slot, '(T)1')};")
    if draft.dice.chance(70):
        fence(draft, scope)
    draft.write(f"{assigned_variable(draft)} += *(volatile T *)&{slot} >= 1;")


def barrier(draft, scope):
    if scope.uniform:
        draft.barrier()


def use_whole_warp(draft, scope):
    dice = draft.dice
    if not scope.uniform or draft.leaves_early:
        return
    draft.block_multiple = 32
    name, distance = variable(draft), dice.one_of(1, 2, 16)
    draft.write(
        dice.one_of(
            f"{name} += __nvvm_shfl_sync_bfly_f32(-1, {real(draft, scope)}, {distance}, 31);",
            f"{name} = __nvvm_shfl_sync_down_f32(-1, {real(draft, scope)}, {distance}, 31);",
            f"v0 = __nvvm_shfl_sync_idx_i32(-1, {number(draft, scope)}, {distance}, 31);",
            f"v0 = __nvvm_shfl_sync_bfly_i32(-1, {number(draft, scope)}, {distance}, 31);",
            f"v1 = __builtin_popcount(__nvvm_vote_ballot_sync(-1, {name} > 0)) & 3;",
            "syncwarp();",
        )
    )


def vote_in_block(draft, scope):
    if scope.uniform and not draft.leaves_early:
        draft.write(f"u0 = __nvvm_bar0_popc({variable(draft)} > 0) & 3;")
        draft.passed_barrier()


def use_shared_buffer(draft, scope, way=None):
    dice = draft.dice
    buffer = draft.buffer if draft.buffer and dice.chance(80) else dice.liked("tile", "field")
    way = way or dice.choices(("own", "read", "sum"), (4, 3, 3))[0]
    if not draft.claim(scope, buffer, way):
        return
    own = "tile[tid]" if buffer == "tile" else "field[i]"
    if buffer == "tile":
        other = tile_slot(draft, scope)
    else:
        other = f"field[{dice.liked('i ^ 1', 'i - tid', 'i - tid + (tid + 1) % threads')}]"
        draft.block_multiple = max(draft.block_multiple, 2)
    name, value = variable(draft), real(draft, scope)
    if way == "own":
        update = addition(draft, own, value)
        draft.write(
            dice.one_of(
                f"{own} = {value};", f"{own} += {value};", f"{update};", f"{name} = {own}, {own} = 0;"
            )
        )
    elif way == "sum":
        draft.write(f"{addition(draft, other, value)};")
    else:
        draft.write(dice.one_of(f"{name} += {other};", f"{addition(draft, sum_slot(draft, scope), other)};"))


def use_between_barriers(draft, scope):
    if scope.uniform and scope.shares:
        if draft.dice.chance(50):
            draft.barrier()
        use_shared_buffer(draft, scope)
        draft.barrier()


def use_variable(draft, scope, name):
    draft.write(f"{addition(draft, sum_slot(draft, scope), name)};")


def use_what_is_left(draft, scope, counters):
    """After a loop: its sum, its counters, or what it wrote for other threads."""
    dice = draft.dice
    if draft.buffer and dice.chance(70):
        use_shared_buffer(draft, scope, "read")
    if dice.chance(50):
        use_variable(draft, scope, draft.variable)
    if counters and dice.chance(50):
        draft.write(f"{own_slot(draft, scope)} = {dice.choice(counters)};")


def write_cell(draft, scope, writer="0"):
    if draft.claim(scope, "cell", f"written by {writer}"):
        value = draft.dice.one_of(f"{number(draft, scope)} & 3", "(CELL + 1) & 3", "(CELL + 3) & 3")
        draft.write(f"if (tid == {writer}) CELL = {value};")


def read_cell(draft, scope):
    if draft.claim(scope, "cell", "read"):
        draft.write(f"{'u0' if scope.uniform and draft.dice.chance(60) else 'v0'} = CELL;")


def use_promised_function(draft, scope):
    """Enzyme's updates of a slot that one thread reads are relaxed. The function's own are CUDA's."""
    name = draft.fresh("elementwise")
    draft.helpers += [
        f"ELEMENTWISE {draft.dice.one_of('OUTLINED', 'DEVICE')} void {name}(T *own, T *sum, T value) {{"
    ]
    draft.helpers += ["relaxedAdd(own, value);", *["atomicAdd(sum, value);"] * draft.dice.chance(10), "}"]
    draft.sees_order = True
    draft.write(f"{name}(&{own_slot(draft, scope)}, &{sum_slot(draft, scope)}, {real(draft, scope)});")


# These need nothing of the threads around, so they may be repeated.
PRIVATE = {
    accumulate: 14,
    accumulate_nearby: 2,
    maximise: 0.7,
    assign: 4,
    copy: 3,
    clear: 1,
    add_up: 6,
    use_own_slot: 5,
    take_seed: 3,
    use_local_array: 1,
}
SIMPLE = PRIVATE | {
    assign_number: 2,
    fence: 0.4,
    read_own_update_back: 0.7,
    barrier: 2,
    use_whole_warp: 1,
    vote_in_block: 0.3,
    use_shared_buffer: 6,
    use_between_barriers: 4,
    write_cell: 0.7,
    read_cell: 1,
    use_promised_function: 0.4,
}
