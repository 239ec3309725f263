// The operations that an accumulation can have.
#ifndef SHADOWOPT_MEMORY_OPERATION_H
#define SHADOWOPT_MEMORY_OPERATION_H

#include "ir/ir.h"

// How an accumulation combines the old value with its operand v.
typedef enum {
  SUM,
  MAXNUM,
  MINNUM,
  GREATER, // v > old ? v : old. These four are never given a v that is NaN
  LESS,
  AT_LEAST, // v >= old ? v : old
  AT_MOST,
  GREATER_OR_NAN, // these four also replace an old NaN, and pass over a v that is NaN
  LESS_OR_NAN,
  AT_LEAST_OR_NAN,
  AT_MOST_OR_NAN
} Operation;

typedef struct {
  bool is_minimum;
  bool passes_over_nan; // an operand that is NaN changes nothing
  // Not LLVMRealPredicateFalse for those that select by a comparison, and so differ on NaN and on zeros of
  // opposite sign.
  LLVMRealPredicate replaces_if;
  Operation opposite; // a maximum's minimum, and the reverse
} OperationTraits;
OperationTraits traits_of(Operation operation);
static inline bool selects_by_comparison(Operation operation) {
  return traits_of(operation).replaces_if != LLVMRealPredicateFalse;
}

#endif
