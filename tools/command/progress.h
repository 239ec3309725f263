// One line on stderr that says what a long command is doing.
#ifndef SHADOWOPT_COMMAND_PROGRESS_H
#define SHADOWOPT_COMMAND_PROGRESS_H

// The first call only starts the clock. Later ones print once a second on a terminal, and less often in a
// log.
void show_progress(const char *format, ...) __attribute__((format(printf, 1, 2)));
// Call it before printing anything else.
void clear_progress(void);

#endif
