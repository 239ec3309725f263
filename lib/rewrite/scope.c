//   atomicrmw fadd p, v   =>   atomicrmw fadd p, v syncscope("device")
#include "rewrite/rewrites.h"

void apply_scope(Editor *editor, void *details) {
  (void)editor;
  bridge_set_device_scope(details);
}
