// Refuses a host of another LLVM version, where the plugin's C++ would crash.
#include <llvm-c/Core.h>
#include <llvm/Config/llvm-config.h>
#include <stdio.h>
#include <unistd.h>

#pragma weak LLVMGetVersion // it came with LLVM 16

// This runs before the static constructors, which already call LLVM. Nothing of the host's can be used to
// report an error, and some hosts dump their stack for a plugin that merely fails to load.
__attribute__((constructor(101))) static void check_host(void) {
  unsigned major = 0, minor = 0, patch = 0;
  if (LLVMGetVersion) LLVMGetVersion(&major, &minor, &patch);
  if (major == LLVM_VERSION_MAJOR) return;
  char found[64] = "a program with no LLVM of version 16 or later";
  if (major) (void)snprintf(found, sizeof found, "LLVM %u.%u.%u", major, minor, patch);
  (void)fprintf(
      stderr,
      "shadowopt: error: this plugin was built for LLVM %d, but is loaded into %s; use the tools of "
      "LLVM %d, or a ShadowOpt built for the other\n",
      LLVM_VERSION_MAJOR, found, LLVM_VERSION_MAJOR);
  _exit(1);
}
