"""usage: findings.py FOLDER CLANG

Plants one fault at a time, and holds `shadowopt doctor` to the finding and its cure. The toolkit is made of
scripts, and the driver is the mock.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

folder, clang = Path(sys.argv[1]), sys.argv[2]
shutil.rmtree(folder, ignore_errors=True)
(folder / "tmp").mkdir(parents=True)
os.chdir(folder)
command = Path(shutil.which("shadowopt"))


def script(name, body):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path


def toolkit(name, release="12.4", ptxas="exit 0"):
    version = f'[ "$1" != --version ] || exec echo "release {release}, V{release}.1"'
    for program in "nvcc", "ptxas", "fatbinary":
        script(f"{name}/bin/{program}", f"{version}\n{ptxas}")
    script(f"{name}/nvvm/libdevice/libdevice.10.bc", "")
    script(f"{name}/include/cuda_runtime.h", "")
    return folder / name


def clang_that(compiles="exit 0", links="exit 0", runs="exit 0", plans="exit 0"):
    """The real clang where no toolkit is needed. Otherwise it does this, and so does the program it makes."""
    program = shlex.quote(str(script("program", runs)))
    return script(
        "odd clang",
        f"""for last; do :; done
case "$*" in
  *-###*) {plans};;
  *-nocudainc*|-dumpversion) exec {shlex.quote(clang)} "$@";;
  *-lcudart_static*) cp {program} "$last"; {links};;
  *) {compiles};;
esac""",
    )


# A copy of the installation, whose shadowopt-nvcc is a script.
Path("bin").mkdir()
shutil.copy(command, "bin")
for part in "libShadowOpt.so", "nvcc-files":
    Path("bin", part).symlink_to(command.with_name(part))
script("bin/shadowopt-nvcc", 'for last; do :; done; cp /bin/true "$last"')
cuda = toolkit("cuda 12")


def doctor(*flags, status, compiler=None, **variables):
    settings = {"CUDA_HOME": cuda, "SHADOWOPT_PTXAS": cuda / "bin/ptxas", "TMPDIR": folder / "tmp"}
    settings |= {"SHADOWOPT_CLANG": compiler or clang_that()} | variables
    environment = os.environ | {name: str(value) for name, value in settings.items()}
    done = subprocess.run(
        ["bin/shadowopt", "doctor", *flags], env=environment, capture_output=True, text=True
    )
    assert done.returncode == status and not os.listdir("tmp"), done
    assert status == 2 or not done.stderr, done
    return re.sub(" +", " ", done.stdout + done.stderr)


def finds(finding, cure, *flags, **more):
    """Only a finding of that kind fails, and it is the only one that does."""
    is_problem = finding.startswith("PROBLEM")
    output = doctor(*flags, status=int(is_problem), **more)
    assert re.search(f"^{finding}.*\n cure: .*{cure}", output, re.M), (finding, output)
    assert output.count("PROBLEM") == is_problem, output


well = doctor(status=0)
found = re.findall(r"^ok (\w+)", well, re.M)
assert (
    " ".join(found) == "plugin clang pass llc toolkit ptxas libdevice headers linker nvcc GPU driver launch"
), well
assert "rewrites a small kernel for sm_90" in well and well.endswith("No problem.\n"), well
assert "kernel for sm_86" in doctor("--arch=sm_86", status=0)

old = script("old/clang++", "echo 14.0.6")
finds("PROBLEM clang .*old/clang\\+\\+', which is not clang", "Debian: clang-", "--clang", old)
finds("PROBLEM clang .*absent", "Debian: clang-", compiler="absent")
finds(
    "warning clang the clang\\+\\+ in \\$PATH is version 14",
    "odd clang",
    PATH=f"{old.parent}:{os.environ['PATH']}",
)
finds(
    "PROBLEM pass .*leaves a contended atomic",
    "SHADOWOPT_OPTIONS, which is 'skip=",
    SHADOWOPT_OPTIONS="skip=*",
)
finds("PROBLEM pass .*unknown option 'fast'", "SHADOWOPT_OPTIONS", SHADOWOPT_OPTIONS="fast")
finds("PROBLEM pass .*sm_999", "does not know sm_999", MOCK_SM=999)

finds("PROBLEM Enzyme .*it is for LLVM 15", "build it for LLVM", "--enzyme", script("ClangEnzyme-15.so", ""))
if not [*Path("/usr/lib").glob("ClangEnzyme-*"), *Path("/usr/local/lib").glob("ClangEnzyme-*")]:
    finds("absent Enzyme", "enzyme.mit.edu")
    finds("warning Enzyme .*it is for LLVM 15", "build it for LLVM", LD_LIBRARY_PATH=folder)
finds(
    "PROBLEM Enzyme ./Enzyme.so: unable to load plugin", "--enzyme", "--enzyme", script("Enzyme.so", "").name
)
finds("PROBLEM Enzyme .*gets no gradient", "--enzyme", "--enzyme=bin/libShadowOpt.so")

finds("PROBLEM toolkit .*lacks bin/nvcc", "install the CUDA toolkit", "--cuda=absent")
(toolkit("bare") / "nvvm/libdevice/libdevice.10.bc").unlink()
finds("PROBLEM toolkit .*has no nvvm/libdevice", "install the CUDA toolkit", "--cuda=bare")
finds("warning ptxas .*is '', which is no program", "unset that", SHADOWOPT_PTXAS="")
newer = toolkit("newer", "13.1")
finds(
    "warning ptxas .*of release 13.1, and the toolkit is 12.4",
    "cuda 12/bin first",
    SHADOWOPT_PTXAS=newer / "bin/ptxas",
)
broken = toolkit("broken", ptxas="echo 'ptxas fatal   : Value is not defined' >&2; exit 1")
finds(
    "PROBLEM ptxas .*fails for sm_90: Value is not defined$",
    "supports sm_90",
    SHADOWOPT_PTXAS=broken / "bin/ptxas",
)


def complains(text):
    return f"echo {shlex.quote('x.h:1:2: fatal error: ' + text)} >&2; exit 1"


for complaint, cure in {
    "'texture_fetch_functions.h' file not found": "shadowopt-nvcc, build ShadowOpt for LLVM 22",
    "'curand_mtgp32_kernel.h' file not found": "cuRAND",
    "'cmath' file not found": "libstdc",
    "unknown type name": "no newer than clang",
}.items():
    finds(
        f"PROBLEM headers .*CUDA 12.4: {complaint}$", cure, compiler=clang_that(compiles=complains(complaint))
    )
picky = clang_that(
    compiles=f"""case "$*" in *+ptx84*) ;; *) {complains("current version is '8.4'")};; esac"""
)
finds("warning headers", "--cuda-feature=\\+ptx84", compiler=picky)

lacking = clang_that(plans="""echo ' "clang-linker-wrapper" "-o"' >&2""")
finds("PROBLEM linker .*with clang-linker-wrapper", "clang-tools-", compiler=lacking)
unlinked = clang_that(links="echo '/usr/bin/ld: cannot find -lcudart_static' >&2; exit 1")
finds("PROBLEM linker .*: cannot find -lcudart_static$", "libcudart_static.a", compiler=unlinked, MOCK_SM=0)

finds("absent GPU .*no CUDA-capable device", "install the driver", MOCK_SM=0)
finds("warning GPU Mock GPU 0, sm_61", "need sm_70", "--arch=sm_80", MOCK_SM=61)
finds("PROBLEM driver it serves CUDA 11.8, and cannot run what CUDA 12 builds", "CUDA 11", MOCK_DRIVER=11080)
finds(
    "PROBLEM launch .*the sum is 1",
    "a bug in ShadowOpt",
    compiler=clang_that(runs="echo the sum is 1; exit 1"),
)
finds("PROBLEM launch .*status 137", "nvidia-smi", compiler=clang_that(runs="kill -9 $$"))

script("bin/shadowopt-nvcc", complains("there is no g++"))
finds("PROBLEM nvcc .*there is no g\\+\\+", "nvcc itself")
Path("bin/libShadowOpt.so").unlink()
finds("PROBLEM plugin there is no .*libShadowOpt.so", "cmake --install")

assert "usage: shadowopt doctor" in doctor("--help", status=0)
for flag, message in {
    "--quick": "unknown flag '--quick'",
    "--clang": "--clang needs a value",
    "--arch=90": "such as sm_90",
    "x.cu": "takes no input",
}.items():
    assert message in doctor(flag, status=2)
