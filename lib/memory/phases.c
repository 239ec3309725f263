#include "memory/phases.h"

static bool are_barriers_uniform(const Facts *facts) {
  EACH (access, facts->accesses) {
    if ((*access)->kind == OPAQUE) return false;
    if ((*access)->kind != BARRIER) continue;
    if (!is_block_barrier((*access)->inst) || node_facts(facts, (*access)->node)->control > PER_BLOCK)
      return false;
  }
  return !facts->cfg.irreducible;
}

// The threads of a block pass a barrier together, so they are on the same trips at the branch that ends its
// node, and then agree on a condition that does not differ within a block.
static bool forks_as_block(Facts *facts, const Node *node) {
  Value branch = terminator_of(node);
  return node->successors.count == 2 && is_conditional_branch(branch) &&
         facts_of(facts, branch)->varies <= PER_BLOCK;
}

static bool spread(uint64_t *into, uint64_t bits) {
  bool grows = bits & ~*into;
  *into |= bits;
  return grows;
}

void find_phases(Facts *facts) {
  facts->barriers_are_uniform = are_barriers_uniform(facts);
  facts->nodes[0].phases = facts->nodes[0].courses = 1;
  for (bool changed = true; changed;) {
    changed = false;
    unsigned barriers = 0; // past the last bit they are shared, which only merges phases
    EACH (node, facts->cfg.nodes) {
      uint64_t phases = node_facts(facts, *node)->phases, courses = node_facts(facts, *node)->courses,
               first_way = 0;
      EACH (access, node_facts(facts, *node)->accesses) {
        (*access)->phases = phases;
        (*access)->courses = courses;
        if ((*access)->kind != BARRIER || !facts->barriers_are_uniform) continue;
        first_way = (uint64_t)2 << 2 * (barriers % 31);
        courses = 3 * first_way;
        phases = (uint64_t)2 << barriers++ % 63;
      }
      bool forks = first_way && forks_as_block(facts, *node);
      EACH (to, (*node)->successors) {
        NodeFacts *entry = node_facts(facts, *to);
        bool grows = spread(&entry->phases, phases);
        grows |= spread(&entry->courses, forks ? first_way << (to - (*node)->successors.at) : courses);
        changed |= grows && (*to)->index <= (*node)->index;
      }
    }
  }
}

static bool has_barrier(const AccessList *accesses, int from, int to) {
  for (int i = from; i < to; i++)
    if (accesses->at[i]->kind == BARRIER) return true;
  return false;
}

// With a barrier on every trip, a thread passes any point at most once in a phase. Two accesses with no
// barrier or branch between them are then passed together.
bool in_step(Facts *facts, const Access *a, const Access *b) {
  if (!facts->barriers_are_uniform || a->node != b->node) return false;
  if (has_barrier(&node_facts(facts, a->node)->accesses, min_int(a->index, b->index),
                  max_int(a->index, b->index)))
    return false;
  for (const Loop *loop = a->node->loop; loop; loop = loop->parent) {
    bool paced = false;
    EACH (node, loop->nodes) {
      const AccessList *accesses = &node_facts(facts, *node)->accesses;
      paced |= (*node)->loop == loop && loop->latch && dominates(*node, loop->latch) &&
               has_barrier(accesses, 0, accesses->count);
    }
    if (!paced) return false;
  }
  return true;
}

// In another phase it runs before or after, and if after, by a barrier that `later` leads to.
bool is_over_before(const Facts *facts, const Access *earlier, const Access *later, const bool *after) {
  bool follows = earlier->node == later->node && !later->node->loop ? earlier->index > later->index
                                                                    : after[earlier->node->index];
  return facts->barriers_are_uniform && !follows && !(earlier->phases & later->phases);
}
