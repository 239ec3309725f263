// Puts a file into the program.
#ifndef SHADOWOPT_GPU_EMBED_H
#define SHADOWOPT_GPU_EMBED_H

// Defines NAME, the file's bytes, and NAME_end, where a terminator follows them.
#define EMBED(name, path)                                                                                    \
  __asm__(".pushsection .rodata\n" #name ": .incbin \"" path "\"\n" #name "_end: .byte 0\n.popsection");     \
  extern const char name[] __attribute__((visibility("hidden"))),                                            \
      name##_end[] __attribute__((visibility("hidden")))

#endif
