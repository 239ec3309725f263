#include "memory/operation.h"

OperationTraits traits_of(Operation operation) {
  static const OperationTraits traits[] = {
      [SUM] = {false, false, LLVMRealPredicateFalse, SUM},
      [MAXNUM] = {false, true, LLVMRealPredicateFalse, MINNUM},
      [MINNUM] = {true, true, LLVMRealPredicateFalse, MAXNUM},
      [GREATER] = {false, false, LLVMRealOGT, LESS},
      [LESS] = {true, false, LLVMRealOLT, GREATER},
      [AT_LEAST] = {false, false, LLVMRealOGE, AT_MOST},
      [AT_MOST] = {true, false, LLVMRealOLE, AT_LEAST},
      [GREATER_OR_NAN] = {false, true, LLVMRealUGT, LESS_OR_NAN},
      [LESS_OR_NAN] = {true, true, LLVMRealULT, GREATER_OR_NAN},
      [AT_LEAST_OR_NAN] = {false, true, LLVMRealUGE, AT_MOST_OR_NAN},
      [AT_MOST_OR_NAN] = {true, true, LLVMRealULE, AT_LEAST_OR_NAN},
  };
  return traits[operation];
}
