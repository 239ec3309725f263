// Dominators follow Cooper, Harvey and Kennedy's iterative algorithm.
#include "ir/cfg.h"

// A trap ends the whole launch with an error. Inline assembly before it might end just the thread.
static bool aborts_launch(Block block) {
  if (!is_op(LLVMGetBasicBlockTerminator(block), LLVMUnreachable)) return false;
  EACH_INST (inst, block) {
    if (calls(inst, "llvm.trap") || calls(inst, "__assertfail")) return true;
    if (is_op(inst, LLVMCall) && !starts_with(callee_name(inst), "llvm.") && !calls(inst, "vprintf"))
      return false;
    if (calls(inst, "llvm.nvvm.exit")) return false;
  }
  return true;
}

static void find_nodes(Arena *arena, Cfg *cfg, Block entry) {
  typedef struct {
    Node *node;
    unsigned next;
  } Visit;
  LIST(Visit) stack = {0};
  NodeList finished = {0};
  Node *first = NEW(arena, Node);
  first->block = entry;
  map_put(arena, &cfg->by_block, entry, first);
  PUSH(arena, stack, (Visit){first, 0});
  while (stack.count) {
    Visit *top = &stack.at[stack.count - 1];
    Node *node = top->node;
    unsigned count = LLVMGetNumSuccessors(terminator_of(node));
    if (top->next == count) {
      PUSH(arena, finished, node);
      stack.count--;
      continue;
    }
    Block block = LLVMGetSuccessor(terminator_of(node), count - ++top->next);
    Node *next = cfg_node(cfg, block);
    if (!next) {
      if (aborts_launch(block)) continue;
      next = NEW(arena, Node);
      next->block = block;
      map_put(arena, &cfg->by_block, block, next);
      PUSH(arena, stack, (Visit){next, 0});
    }
    PUSH(arena, node->successors, next);
    PUSH(arena, next->predecessors, node);
  }
  for (int i = finished.count - 1; i >= 0; i--) {
    finished.at[i]->index = cfg->nodes.count;
    PUSH(arena, cfg->nodes, finished.at[i]);
  }
}

static void find_dominators(const Cfg *cfg) {
  for (bool changed = true; changed;) {
    changed = false;
    for (int i = 1; i < cfg->nodes.count; i++) {
      Node *node = cfg->nodes.at[i], *common = NULL;
      EACH (from, node->predecessors) {
        Node *other = *from;
        if (other->index && !other->dominator) continue;
        while (common && other && other != common)
          if (other->index > common->index)
            other = other->dominator;
          else
            common = common->dominator;
        common = other;
      }
      changed |= node->dominator != common;
      node->dominator = common;
    }
  }
}

// Numbers the nodes that can reach `node` in post-order of the reversed graph.
static void order_backwards(Arena *arena, Node *node, int *rank, NodeList *order) {
  NodeList stack = {0};
  PUSH(arena, stack, node);
  rank[node->index] = -1;
  while (stack.count) {
    Node *top = stack.at[stack.count - 1], *next = NULL;
    EACH (from, top->predecessors)
      if (!rank[(*from)->index]) next = *from;
    if (next) {
      rank[next->index] = -1;
      PUSH(arena, stack, next);
      continue;
    }
    PUSH(arena, *order, top);
    rank[top->index] = order->count;
    stack.count--;
  }
}

static void find_post_dominators(Arena *arena, const Cfg *cfg) {
  int *rank = NEW_ARRAY(arena, int, cfg->nodes.count);
  bool *known = NEW_ARRAY(arena, bool, cfg->nodes.count);
  NodeList order = {0};
  EACH (node, cfg->nodes)
    if (!(*node)->successors.count) order_backwards(arena, *node, rank, &order);
  for (bool changed = true; changed;) {
    changed = false;
    for (int i = order.count - 1; i >= 0; i--) {
      Node *node = order.at[i], *common = NULL;
      bool first = true;
      EACH (to, node->successors) {
        Node *other = rank[(*to)->index] ? *to : NULL; // an endless loop counts as an end
        if (other && !known[other->index]) continue;
        while (!first && other && common && other != common)
          if (rank[other->index] < rank[common->index])
            other = other->post_dominator;
          else
            common = common->post_dominator;
        common = first || common ? other : NULL;
        first = false;
      }
      changed |= !known[node->index] || node->post_dominator != common;
      known[node->index] = true;
      node->post_dominator = common;
    }
  }
}

static void find_loop(Arena *arena, Cfg *cfg, Node *header) {
  NodeList work = {0};
  Node *entry = NULL;
  int entries = 0;
  EACH (from, header->predecessors) {
    if (dominates(header, *from)) {
      PUSH(arena, work, *from);
      continue;
    }
    cfg->irreducible |= (*from)->index >= header->index;
    entry = *from;
    entries++;
  }
  if (!work.count) return;
  Loop *loop = NEW(arena, Loop);
  *loop = (Loop){.header = header, .parent = header->loop, .is_innermost = true, .index = cfg->loops.count};
  if (work.count == 1) loop->latch = work.at[0];
  if (entries == 1 && LLVMGetNumSuccessors(terminator_of(entry)) == 1) loop->preheader = entry;
  if (loop->parent) loop->parent->is_innermost = false;
  header->loop = loop;
  while (work.count) {
    Node *node = work.at[--work.count];
    if (node->loop == loop) continue;
    node->loop = loop;
    EACH (from, node->predecessors) PUSH(arena, work, *from);
  }
  PUSH(arena, cfg->loops, loop);
}

static void find_exits(Arena *arena, Loop *loop) {
  int ways_out = 0;
  bool leaves_at_latch = false;
  Map seen = {0};
  EACH (node, loop->nodes)
    EACH (to, (*node)->successors) {
      if (loop_contains(loop, *to)) continue;
      ways_out++;
      leaves_at_latch = *node == loop->latch && is_conditional_branch(terminator_of(*node));
      if (map_mark(arena, &seen, *to)) PUSH(arena, loop->exits, *to);
    }
  if (ways_out == 1 && leaves_at_latch && loop->exits.at[0]->predecessors.count == 1)
    loop->exit = loop->exits.at[0];
}

Cfg cfg_build(Arena *arena, Value function) {
  Cfg cfg = {0};
  find_nodes(arena, &cfg, LLVMGetEntryBasicBlock(function));
  find_dominators(&cfg);
  find_post_dominators(arena, &cfg);
  EACH (node, cfg.nodes) find_loop(arena, &cfg, *node);
  EACH (node, cfg.nodes)
    for (Loop *loop = (*node)->loop; loop; loop = loop->parent) PUSH(arena, loop->nodes, *node);
  EACH (loop, cfg.loops) find_exits(arena, *loop);
  return cfg;
}

bool dominates(const Node *a, const Node *b) {
  while (b && b->index > a->index) b = b->dominator;
  return a == b;
}

bool post_dominates(const Node *a, const Node *b) {
  while (b && b != a) b = b->post_dominator;
  return a == b;
}

Node *common_dominator(Node *a, const Node *b) {
  while (!dominates(a, b)) a = a->dominator;
  return a;
}

bool loop_contains(const Loop *loop, const Node *node) {
  for (const Loop *inner = node ? node->loop : NULL; inner; inner = inner->parent)
    if (inner == loop) return true;
  return false;
}

bool runs_every_trip(const Loop *loop, const Node *node) {
  if (!loop->latch || !dominates(node, loop->latch)) return false;
  EACH (exit, loop->exits)
    if (!dominates(node, *exit)) return false;
  return true;
}

const bool *nodes_from(Arena *arena, const Cfg *cfg, Node *start) {
  bool *is_reached = NEW_ARRAY(arena, bool, cfg->nodes.count);
  NodeList work = {0};
  PUSH(arena, work, start);
  while (work.count) {
    const Node *node = work.at[--work.count];
    if (is_reached[node->index]) continue;
    is_reached[node->index] = true;
    EACH (to, node->successors) PUSH(arena, work, *to);
  }
  return is_reached;
}
