// The control-flow graph of a function, with its dominators, post-dominators and natural loops.
#ifndef SHADOWOPT_IR_CFG_H
#define SHADOWOPT_IR_CFG_H

#include "ir/ir.h"
#include "support/map.h"

typedef struct Node Node;
typedef struct Loop Loop;
typedef LIST(Node *) NodeList;

// A reachable block. Blocks that abort the launch are left out: no result depends on what they do.
struct Node {
  Block block;
  int index; // in reverse post-order
  NodeList predecessors, successors;
  Node *dominator;      // NULL for the entry
  Node *post_dominator; // NULL when only the end of the thread follows every path
  Loop *loop;           // the innermost one
};

struct Loop {
  Node *header;
  Node *preheader, *latch; // NULL unless there is exactly one
  Node *exit;              // set only when the latch's branch is the one way out
  NodeList nodes;          // in reverse post-order, inner loops included
  NodeList exits;          // the blocks outside that it branches to
  Loop *parent;
  bool is_innermost;
  int index;
};

typedef struct {
  NodeList nodes;     // in reverse post-order
  LIST(Loop *) loops; // by the order of their headers, so outer before inner
  bool irreducible;   // some cycle is no natural loop, so `loops` is incomplete
  Map by_block;
} Cfg;

Cfg cfg_build(Arena *arena, Value function);
// NULL for a block that is left out.
static inline Node *cfg_node(const Cfg *cfg, Block block) { return map_get(&cfg->by_block, block); }
static inline Value terminator_of(const Node *node) { return LLVMGetBasicBlockTerminator(node->block); }
// Both hold when a == b.
bool dominates(const Node *a, const Node *b);
bool post_dominates(const Node *a, const Node *b);
Node *common_dominator(Node *a, const Node *b);
// By index, whether a path leads from `start` to each node. It counts as leading to itself.
const bool *nodes_from(Arena *arena, const Cfg *cfg, Node *start);
bool loop_contains(const Loop *loop, const Node *node);
// One way in, and one way round or out: the latch's branch.
static inline bool loop_is_simple(const Loop *loop) { return loop->preheader && loop->latch && loop->exit; }
// Whether every trip that starts runs the node.
bool runs_every_trip(const Loop *loop, const Node *node);

#endif
