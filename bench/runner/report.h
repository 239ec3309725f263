// The results of a plan, for people and for programs.
#ifndef SHADOWOPT_BENCH_REPORT_H
#define SHADOWOPT_BENCH_REPORT_H

#include "plan.h"

// One table for each suite and variation.
void print_tables(const Plan *plan);
void print_soaks(const Plan *plan);
// Lists what was wrong or failed, and returns how many there were.
int print_findings(const Plan *plan);
// These print an error and return false if the file cannot be written.
bool write_json(const Plan *plan, const char *path);
bool write_tsv(const Plan *plan, const char *path);

#endif
