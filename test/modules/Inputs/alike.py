"""usage: alike.py OPTIONS TIDY.ll FORM.ll...

Fails unless each form's accumulations end as those of TIDY do, its seeds wait if TIDY's do, and the launch
beside it takes the rewritten code.
"""

import json
import subprocess
import sys


def outcome(module):
    flags = [f"--options={options}", "--arch=sm_90", "--report=json"]
    report = subprocess.check_output(["shadowopt", module, *flags])
    remarks = [remark for kernel in json.loads(report)["kernels"] for remark in kernel["remarks"]]
    return {remark["name"] for remark in remarks if remark["accumulation"] or remark["name"] == "seed"} - {
        "local"
    }


options, tidy, *forms = sys.argv[1:]
wanted = outcome(tidy)
assert wanted - {"seed"}
for form in forms:
    assert outcome(form) == wanted, f"{form}: {outcome(form)}, but {tidy}: {wanted}"
    flags = "--launch", form.removesuffix(".ll") + ".json", "--options", options, "--schedules", "1"
    output = subprocess.check_output(["shadowopt", "check", form, *flags], text=True)
    assert "guard: failed" not in output, f"{form}: {output}"
