"""Making llc's PTX fit into NVRTC's."""

import re

from .errors import LeftToNvrtc

HEADER = re.compile(r"^\.(?:version|target|address_size) .*\n", re.MULTILINE)
FUNCTION = re.compile(r"^(?P<linkage>\.\w+ +)?\.func\s+(?:\([^)]*\)\s*)?(?P<name>[\w$]+)", re.MULTILINE)
VARIABLE = re.compile(r"^(?:\.\w+ +)?\.(?:global|const|shared) [^\[=;]*?([\w$]+) *[\[=;]", re.MULTILINE)
FILE_NUMBER = re.compile(r"(^\s*\.(?:file|loc)\s+|\binlined_at )(\d+)", re.MULTILINE)
TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*"|[\w$%.]+')
DRIVER_FUNCTIONS = {"vprintf", "malloc", "free", "__assertfail"}
FIRST_FILE_NUMBER = 1000  # past those of NVRTC's line information


def as_guest(ptx: str) -> str:
    """The definitions alone, with no name or number that NVRTC's PTX could also use, but those of kernels."""
    private = set(VARIABLE.findall(ptx))
    for function in FUNCTION.finditer(ptx):
        if not (function["linkage"] or "").startswith(".extern"):
            private.add(function["name"])
        elif function["name"] not in DRIVER_FUNCTIONS:
            raise LeftToNvrtc(f"clang has no definition of {function['name']}")

    def renamed(token: re.Match[str]) -> str:
        return f"{token[0]}$so" if token[0] in private or token[0].startswith("$L__") else token[0]

    ptx = TOKEN.sub(renamed, HEADER.sub("", ptx))
    return FILE_NUMBER.sub(lambda place: f"{place[1]}{int(place[2]) + FIRST_FILE_NUMBER}", ptx)
