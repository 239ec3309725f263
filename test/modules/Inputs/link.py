"""usage: link.py FOLDER

Links every gradient of bench/ and test/forms into FOLDER/all.ll, without the primal kernels, so that a test
starts each tool once. `gradient` of square.ll becomes `square_gradient`.
"""

import re
import subprocess
import sys
from pathlib import Path

root, folder = Path(__file__).resolve().parents[3], Path(sys.argv[1])
folder.mkdir(parents=True, exist_ok=True)
parts = []
for source in sorted([*root.glob("bench/*/*.ll"), *root.glob("test/forms/*.ll")]):
    text = source.read_text()
    for name in re.findall(r"^define (?!internal)[^@]*@(\w+)\(", text, re.M):
        text = re.sub(rf"(?<=[@$]){name}\b", f"{source.stem.replace('-', '_')}_{name}", text)
    parts.append(folder / source.name)
    parts[-1].write_text(text)
assert len(parts) == len(set(parts)) > 80
linked = subprocess.check_output(["llvm-link", "--suppress-warnings", *parts])
subprocess.run(
    ["llvm-extract", "--delete", "--rfunc=(_|_Z6)primal(P.*)?$", "-S", "-o", folder / "all.ll"],
    input=linked,
    check=True,
)
