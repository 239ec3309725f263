"""The tests' IR is written for LLVM 19. For LLVM 18, lit runs them from a copy in which it is respelled.

As a program, with an input and an output, it respells one file.
"""

import re
import shutil
import sys
from pathlib import Path

# What came with LLVM 19 and only tells the optimiser more, so that the IR means the same without it.
HINTS = re.compile(
    r" range\(i\d+ -?\d+, -?\d+\)"
    r"|(?<=\btrunc)( nuw| nsw)+|(?<=\buitofp) nneg"
    r"|((?<=\bgetelementptr)|(?<=\bgetelementptr inbounds))( nusw| nuw)+"
    r"|^ *#dbg_\w+\(.*\n",
    re.MULTILINE,
)
NEWER_PTX = re.compile(r"\+ptx(8[4-9]|9\d)\b")
# What LLVM 18 cannot say at all.
VECTOR_ATOMIC = re.compile(r"^[^;\n]*atomicrmw (volatile )?f\w+ ptr[^,\n]*, <\d+ x", re.MULTILINE)
# Clang 18 has no _Float16 for NVPTX. These flags, in the form of $CCC_OVERRIDE_OPTIONS, make __fp16 the same.
CLANG_FLAGS = (
    "# +-D_Float16=__fp16 +-Xclang +-fnative-half-type +-Xclang +-fnative-half-arguments-and-returns"
)


def respell(source, target):
    """Copies one file, unless the copy is already right: another lit may be running it."""
    source, target = Path(source), Path(target)
    content = source.read_bytes()
    if source.suffix in (".ll", ".test", ".cu", ".cfg"):
        text = NEWER_PTX.sub("+ptx83", HINTS.sub("", content.decode(errors="surrogateescape")))
        if VECTOR_ATOMIC.search(text) and "RUN:" in text:
            text += "\n; UNSUPPORTED: llvm-18\n"
        content = text.encode(errors="surrogateescape")
    if not target.exists() or target.read_bytes() != content:
        target.write_bytes(content)
        shutil.copymode(source, target)


def mirror(source, copy):
    """Returns `copy`, which then stands for the checkout."""
    folders = "test", "bench"
    for folder in folders:
        shutil.copytree(source / folder, copy / folder, copy_function=respell, dirs_exist_ok=True)
        for path in (copy / folder).rglob("*"):
            if path.is_file() and not (source / path.relative_to(copy)).exists():
                path.unlink()
    for entry in source.iterdir():
        link = copy / entry.name
        if entry.name not in folders and not entry.name.startswith("build") and not link.is_symlink():
            link.symlink_to(entry)
    return copy


if __name__ == "__main__":
    respell(*sys.argv[1:])
