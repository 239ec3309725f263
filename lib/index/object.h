// The allocations that a pointer may point into, and their address spaces.
#ifndef SHADOWOPT_INDEX_OBJECT_H
#define SHADOWOPT_INDEX_OBJECT_H

#include "index/facts.h"
#include "target/calls.h"

// IN_HEAP is global memory from device malloc, whose address differs from thread to thread.
typedef enum { IN_ANY, IN_GLOBAL, IN_HEAP, IN_SHARED, IN_LOCAL } Space;

// Where the pointer comes from, through offsets, casts, phis and selects. Null and undefined are left out.
const ValueList *objects_of(Facts *facts, Value pointer);
Space space_of(Facts *facts, Value pointer);
// Whether it may point into the thread's stack, which all threads know by the same addresses.
bool may_be_local(Facts *facts, Value pointer);
// Whether the two can never point into one allocation.
bool objects_differ(Facts *facts, Value a, Value b);

// Every instruction that uses a pointer into the object other than to compute another pointer. Returns false
// if the address escapes: if one of them is no load, store, atomic, bulk operation, comparison or free.
bool find_object_users(Facts *facts, Value object, ValueList *users);
// Whether `user` is one of those, and keeps no copy of the pointer.
bool is_harmless_use(Value user, Value pointer);
// Whether the address of a tile, a variable, an allocation or a noalias argument escapes.
bool may_leak_own_memory(Facts *facts);
// Whether it is a plain load from structs passed by value that the function never writes.
bool is_constant_field(Facts *facts, Value value);
bool is_dynamic_shared(Value value);

#endif
