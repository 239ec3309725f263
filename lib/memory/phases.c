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

void find_phases(Facts *facts) {
  facts->barriers_are_uniform = are_barriers_uniform(facts);
  facts->nodes[0].phases = 1;
  for (bool changed = true; changed;) {
    changed = false;
    unsigned barriers = 0; // past 63 the bits are shared, which only merges phases
    EACH (node, facts->cfg.nodes) {
      uint64_t phases = node_facts(facts, *node)->phases;
      EACH (access, node_facts(facts, *node)->accesses) {
        (*access)->phases = phases;
        if ((*access)->kind == BARRIER && facts->barriers_are_uniform)
          phases = (uint64_t)2 << barriers++ % 63;
      }
      EACH (to, (*node)->successors) {
        uint64_t *entry = &node_facts(facts, *to)->phases;
        changed |= (phases & ~*entry) && (*to)->index <= (*node)->index;
        *entry |= phases;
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
