#include "stages/reduce/load_queue.h"

#include "ir/trip.h"
#include "stages/reduce/lookup.h"

// Another trip's writes are another thread's, so only those of its own trip can hold a load back.
static bool follows_no_write(Facts *facts, const Access *load) {
  const bool *precedes = nodes_before(facts->arena, &facts->cfg, load->node);
  EACH (other, facts->accesses)
    if (!spend(facts, 1) || ((*other)->kind != LOAD && precedes[(*other)->node->index] &&
                             ((*other)->node != load->node || (*other)->index < load->index)))
      return false;
  return true;
}

bool find_queued_loads(Facts *facts, LoadQueue *queue, int words) {
  bool has_all = true;
  EACH (each, facts->accesses) {
    const Access *access = *each;
    unsigned sources = facts_of(facts, access->pointer)->sources;
    if (access->kind != LOAD || !(sources >> BLOCK_ID & 1) || (sources & FROM_MEMORY)) continue;
    if (has_plain_key(facts, access)) continue;
    QueuedLoad load = {access->inst};
    int left = words - (access->size + 3) / 4, early_count = queue->early.count;
    if (left >= 0 && follows_no_write(facts, access) &&
        can_compute_on_entry(facts->arena, access->pointer, &queue->early) &&
        find_approach(facts->arena, access->node, &load.approach, &queue->early)) {
      PUSH(facts->arena, queue->loads, load);
      words = left;
    } else {
      queue->early.count = early_count;
      has_all = false;
    }
  }
  return has_all;
}

const QueuedLoad *queued_load(const LoadQueue *queue, Value inst) {
  EACH (load, queue->loads)
    if (load->inst == inst) return load;
  return NULL;
}

// ---- The rewrite ----

static void build_loads_of_block(Editor *editor, LoadQueue *queue, int ahead, Value id, Value exists) {
  Builder *b = editor->b;
  Map copies = {0};
  EACH (inst, queue->early) {
    bridge_drop_assumptions(*inst);
    if (special_register(*inst) == BLOCK_ID)
      map_put(editor->arena, &copies, *inst, id);
    else
      copy_instructions(editor->arena, b, &(ValueList){inst, 1, 1}, &copies);
  }
  EACH (load, queue->loads) {
    Value runs = build_gets_there(b, exists, &load->approach, &copies);
    load->runs[ahead] = runs;
    load->values[ahead] = build_variable(b, LLVMGetPoison(LLVMTypeOf(load->inst)));
    Branches loads = build_if(b, runs);
    copy_instructions(editor->arena, b, &(ValueList){&load->inst, 1, 1}, &copies);
    build_set(b, load->values[ahead], copy_of(&copies, load->inst));
    build_end(b, loads);
  }
}

void build_refill(Editor *editor, LoadQueue *queue, Value id, Value end) {
  Builder *b = editor->b;
  for (int ahead = 0; ahead < FOLDED_BATCH; ahead++) {
    Value later = build_op_by(b, LLVMAdd, id, ahead);
    build_loads_of_block(editor, queue, ahead, later, build_compare(b, LLVMIntULT, later, end));
  }
}

Value build_is_steady(Builder *b, const QueuedLoad *load) {
  Value all = load->runs[0], no = LLVMConstNull(b->i1);
  for (int ahead = 1; ahead < FOLDED_BATCH; ahead++) {
    Value is_same =
        build_compare(b, LLVMIntEQ, build_get(b, load->values[ahead]), build_get(b, load->values[0]));
    all = build_select(b, build_op(b, LLVMAnd, all, load->runs[ahead]), is_same, no);
  }
  return all;
}

void build_advance(Editor *editor, const LoadQueue *queue) {
  Builder *b = editor->b;
  EACH (load, queue->loads) {
    replace_later(editor, load->inst, build_get(b, load->values[0]));
    for (int ahead = 1; ahead < FOLDED_BATCH; ahead++)
      build_set(b, load->values[ahead - 1], build_get(b, load->values[ahead]));
  }
}
