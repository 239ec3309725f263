"""How lit finds and runs the tests. Start it as build/lit, which names the build to test."""

import os
import runpy
import shutil
import sys
from pathlib import Path

import lit.formats

# lit defines these two before it runs the file.
config, lit_config = globals()["config"], globals()["lit_config"]
if "site" not in lit_config.params:
    lit_config.fatal("run the tests with build/lit, or with tools/test")
lit_config.load_config(config, lit_config.params["site"])

source = checkout = Path(__file__).resolve().parents[1]
build = Path(config.build_dir)
major = int(config.llvm_major)
if major < 19:
    older = runpy.run_path(str(source / "test/Inputs/older_llvm.py"))
    source = older["mirror"](source, build / "test/source")
    config.environment["CCC_OVERRIDE_OPTIONS"] = older["CLANG_FLAGS"]
tests = source / "test"
llvm = Path(config.llvm_bin)
plugin = build / "libShadowOpt.so"

config.name = f"ShadowOpt-{config.llvm_major}"
config.test_format = lit.formats.ShTest()
config.suffixes = [".ll", ".test", ".cu"]
config.excludes = ["Inputs", "forms", "small"]  # data, at any depth
config.test_source_root = str(tests)
config.test_exec_root = str(build / "test" / "run")

# Some distributions keep FileCheck in libexec.
path = os.pathsep.join([str(build), str(llvm), str(llvm.parent / "libexec/llvm"), os.environ["PATH"]])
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

config.available_features.add(f"llvm-{major}")
config.available_features.update(f"before-llvm-{later}" for later in range(major + 1, 24))
optional = {"ptxas": shutil.which("ptxas", path=path), "enzyme": config.enzyme, "clad": config.clad}
optional["cuda-headers"] = config.cuda
config.available_features.update(name for name, found in optional.items() if found)

# The folders of other versions' tools: the distribution's, and those that .ci/run has fetched.
others = [*Path("/usr/lib").glob("llvm-*/bin/opt"), *checkout.glob("build-conda/*/bin/opt")]
others = sorted(str(opt.parent) for opt in others if opt.parents[1].name.removeprefix("llvm-") != str(major))
if others:
    config.available_features.add("other-llvm")

config.substitutions += [
    ("%shadowopt", str(build / "shadowopt")),
    ("%opt", f"{host}{llvm / 'opt'} -load-pass-plugin {plugin}"),
    ("%lto", f"{host}{llvm / 'llvm-lto2'} run -load-pass-plugin {plugin}"),
    ("%plugin", str(plugin)),
    ("%ptxas", optional["ptxas"] or ""),
    ("%llc", str(llvm / "llc")),
    ("%clang", f"{host}{llvm / 'clang++'}"),
    ("%kernels", f"{sys.executable} {tests / 'Inputs' / 'kernels.py'}"),
    ("%corpus", str(source / "bench" / "corpus")),
    ("%forms", str(tests / "forms")),
    ("%source", str(source)),
    ("%checkout", str(checkout)),
    ("%build", str(build)),
    ("%version", config.version),
    ("%llvm_include", str(llvm.parent / "include")),
    ("%llvm_major", str(major)),
    ("%other_llvms", " ".join(others)),
    ("%llvm_dir", config.llvm_dir),
    ("%cmake", config.cmake),
    ("%python", sys.executable),
    ("%enzyme", config.enzyme),
    ("%clad", config.clad),
    ("%cuda", config.cuda),
]
