"""How lit finds and runs the tests. Start it as build/lit, which names the build to test."""

import os
import shutil
import sys
from pathlib import Path

import lit.formats

# lit defines these two before it runs the file.
config, lit_config = globals()["config"], globals()["lit_config"]
if "site" not in lit_config.params:
    lit_config.fatal("run the tests with build/lit, or with tools/test")
lit_config.load_config(config, lit_config.params["site"])

tests = Path(__file__).resolve().parent
source = tests.parent
build = Path(config.build_dir)
llvm = Path(config.llvm_bin)
plugin = build / "libShadowOpt.so"

config.name = f"ShadowOpt-{config.llvm_major}"
config.test_format = lit.formats.ShTest()
config.suffixes = [".ll", ".test", ".cu"]
config.excludes = ["Inputs", "forms", "small"]  # data, at any depth
config.test_source_root = str(tests)
config.test_exec_root = str(build / "test" / "run")

path = os.pathsep.join([str(build), str(llvm), os.environ["PATH"]])
config.environment["PATH"] = path
config.environment["HOME"] = config.test_exec_root
# Results must not depend on which ptxas is installed. The tests of registers undo this.
config.environment["SHADOWOPT_PTXAS"] = ""

# LLVM's tools are not instrumented, so an instrumented plugin needs the runtime loaded ahead of them. What
# the tools themselves leak is not ours.
host = ""
if config.sanitizer_runtime:
    config.available_features.add("sanitizers")
    config.environment["ASAN_OPTIONS"] = "exitcode=99"
    config.environment["UBSAN_OPTIONS"] = "exitcode=99:print_stacktrace=1"
    host = f"env LD_PRELOAD={config.sanitizer_runtime} ASAN_OPTIONS=exitcode=99:detect_leaks=0 "

config.available_features.add(f"llvm-{config.llvm_major}")
optional = {"ptxas": shutil.which("ptxas", path=path), "enzyme": config.enzyme, "clad": config.clad}
optional["cuda-headers"] = config.cuda
config.available_features.update(name for name, found in optional.items() if found)

config.substitutions += [
    ("%shadowopt", str(build / "shadowopt")),
    ("%opt", f"{host}{llvm / 'opt'} -load-pass-plugin {plugin}"),
    ("%plugin", str(plugin)),
    ("%ptxas", optional["ptxas"] or ""),
    ("%llc", str(llvm / "llc")),
    ("%clang", f"{host}{llvm / 'clang++'}"),
    ("%kernels", f"{sys.executable} {tests / 'Inputs' / 'kernels.py'}"),
    ("%corpus", str(source / "bench" / "corpus")),
    ("%forms", str(tests / "forms")),
    ("%source", str(source)),
    ("%build", str(build)),
    ("%version", config.version),
    ("%llvm_dir", config.llvm_dir),
    ("%cmake", config.cmake),
    ("%python", sys.executable),
    ("%enzyme", config.enzyme),
    ("%clad", config.clad),
    ("%cuda", config.cuda),
]
