// Combines adjacent loads, and adjacent stores. They are separate stages, since moves in opposite directions
// could cross. A vector needs its alignment: an access's own claim, or a test of the base in the guard.
//
//   load p[0], p[1], p[2], p[3]   =>   load <4 x float> p
#include "stage/stage.h"

#include "memory/family.h"
#include "target/costs.h"

static Proof is_aligned(Planner *planner, const AccessList *family, const Access *access, int width,
                        bool may_test) {
  EACH (other, *family)
    if ((int)LLVMGetAlignment((*other)->inst) >= width &&
        (offset_in_family(access) - offset_in_family(*other)) % width == 0)
      return proved((*other)->address.needs);
  return may_test ? is_aligned_by_test(planner->facts, access, width) : unproved(NULL);
}

static bool combine(Planner *planner, Access **members, int count, Proof proof) {
  Run run;
  if (!gather_run(planner->facts, members, count, &proof, &run) || !can_rely_on(planner, proof)) return false;
  Decision *decision =
      decide(planner, proof, NULL, arena_copy(planner->arena, &run, sizeof run), "combined %d adjacent %s",
             count, members[0]->kind == LOAD ? "loads" : "stores");
  decision->subjects = run.members;
  decision->only_prepares = true;
  return true;
}

static void plan_plain_vectors(Planner *planner, AccessKind kind) {
  bool may_test = may_test_alignment(planner->facts);
  EACH (node, planner->facts->cfg.nodes) {
    FamilyList families = find_families(planner->facts, *node, kind);
    EACH (family, families) {
      if (!float_width(family->at[0]->type) || family->at[0]->space == IN_LOCAL) continue;
      for (int first = 0, size = family->at[0]->size, count = 1; first < family->count; first += count)
        for (count = VECTOR_BYTES / size; count > 1; count /= 2)
          if (count <= run_length(family, first) &&
              combine(planner, &family->at[first], count,
                      is_aligned(planner, family, family->at[first], count * size, may_test)))
            break;
    }
  }
}

static void plan_vector_loads(Planner *planner) { plan_plain_vectors(planner, LOAD); }
static void plan_vector_stores(Planner *planner) { plan_plain_vectors(planner, STORE); }

// ---- The rewrite ----

static void apply_vector(Editor *editor, void *details) {
  const Run *run = details;
  Builder *b = editor->b;
  int count = run->members.count;
  bool is_store = is_op(run->place, LLVMStore);
  Type type = LLVMTypeOf(is_store ? operand(run->place, 0) : run->place);
  int width = count * float_width(type) / 8;
  build_before(b, run->place);
  Value start = build_offset(b, operand(run->place, is_store), const_i64(b, -run->place_offset)),
        loaded = NULL;
  if (is_store)
    build_store(b, build_pack(b, run->members.at, count, 0), start, width);
  else
    loaded = build_load(b, LLVMVectorType(type, (unsigned)count), start, width);
  for (int i = 0; i < count; i++)
    replace_later(editor, run->members.at[i],
                  loaded ? LLVMBuildExtractElement(b->llvm, loaded, const_i32(b, i), "") : NULL);
}

const Stage vector_loads_stage = {
    .name = "vector",
    .purpose = "combine adjacent accesses",
    .plan = plan_vector_loads,
    .apply = apply_vector,
    .traits = GROWS | MINOR,
};

const Stage vector_stores_stage = {
    .name = "vector",
    .plan = plan_vector_stores,
    .apply = apply_vector,
    .traits = GROWS | MINOR,
};
