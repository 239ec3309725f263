// Sums into what may be a small table, for whose few slots the whole grid contends.
#ifndef SHADOWOPT_STAGES_REDUCE_LOOKUP_H
#define SHADOWOPT_STAGES_REDUCE_LOOKUP_H

#include "memory/access.h"

// Whether a copy in shared memory can take the update.
bool fits_table(const Access *access);
// Whether it is such an update, and a key picks its slot.
bool is_lookup(Facts *facts, const Access *access);
// A FIXED bound on the number of its slot, which is never negative; NULL if none is proved. Adds to the
// proof.
const Poly *last_slot(Facts *facts, Access *access, Proof *proof);
// Whether a table with that bound may be small enough for a copy.
bool may_be_small(const Poly *last, int slot_bytes);
// A class or a material, the bin of a real, or a channel such as i % 3. Their tables are often tiny, whatever
// their bounds.
bool has_plain_key(Facts *facts, const Access *access);
// Whether its key is loaded from an image, by a stencil or through another key, as a cell's material is. A
// list with a row for each thread, as of an element's corners, is read in none of those ways.
bool has_label_key(Facts *facts, const Access *access);
// Whether its key is made of counters and loaded integers, as a table's is, and not of coordinates.
bool has_counted_key(Facts *facts, const Access *access);

#endif
