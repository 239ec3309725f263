// The entry points of the command. Each returns the exit status.
#ifndef SHADOWOPT_SUBCOMMANDS_H
#define SHADOWOPT_SUBCOMMANDS_H

// Takes the whole command line.
int optimize_main(int argc, char **argv);

// These take the line from the subcommand's name on.
int check_main(int argc, char **argv);
int time_main(int argc, char **argv);
int doctor_main(int argc, char **argv);

#endif
