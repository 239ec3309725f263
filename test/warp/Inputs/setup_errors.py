"""usage: setup_errors.py CLANG PLUGIN. Whatever enable() lacks, it names, and it then changes nothing."""

import os
import subprocess
import sys
from importlib.metadata import requires
from pathlib import Path

import warp as wp
from common import raises
from shadowopt.warp import TESTED_WARP_VERSIONS, SetupError, disable, enable

clang, plugin = sys.argv[1:]
disable()  # harmless before enable()


def program(path, script):
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(f"#!/bin/sh\n{script}\n")
    Path(path).chmod(0o755)
    return path


old = program("old/clang++", "echo clang version 19.1.7")
alone = program("alone/clang++", "echo clang version 22.1.0")
broken = program("broken/clang++", "echo 'error while loading shared libraries'; exit 127")
Path("text.so").write_text("no library")
for keywords, words in [
    (
        {"clang": "nowhere/clang++"},
        ["needs clang 22", "nowhere/clang++ was not found", "apt install clang-22"],
    ),
    ({"clang": old}, ["needs clang 22", "is 'clang version 19.1.7'"]),
    ({"clang": broken}, ["needs clang 22", "loading shared libraries"]),
    ({"clang": alone}, ["rest of LLVM 22", "alone/opt"]),
    ({"plugin": "nowhere.so"}, ["nowhere.so is not a file"]),
    ({"plugin": Path("text.so")}, ["text.so does not load into LLVM 22"]),
]:
    message = raises(SetupError, enable, **keywords)
    assert "\n" not in message and all(word in message for word in words), message

assert "no-such-thing" in raises(ValueError, enable, "no-such-thing")
assert "string" in raises(TypeError, enable, ["always-plain"])
path, os.environ["PATH"] = os.environ["PATH"], ""
assert "clang++-22 was not found" in raises(SetupError, enable)
os.environ["PATH"] = path
version, wp.config.version = wp.config.version, "1.99.0"
assert "this is 1.99.0" in raises(SetupError, enable)
wp.config.version = version
assert "shadowopt.warp.hooks" not in sys.modules

without_warp = [sys.executable, "-S", "-c", "import shadowopt.warp; shadowopt.warp.enable()"]
assert "pip install warp-lang" in subprocess.run(without_warp, capture_output=True, text=True).stderr

[pin] = requires("shadowopt")
assert set(pin.removeprefix("warp-lang").split(",")) == {
    f">={TESTED_WARP_VERSIONS[0]}",
    f"<={TESTED_WARP_VERSIONS[-1]}",
}, pin

os.environ["PATH"] = ""
enable(clang=clang, plugin=plugin)
