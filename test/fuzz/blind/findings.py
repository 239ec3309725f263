"""Narrows a finding down, and saves it with the command that repeats it."""

import json
import shlex
from dataclasses import replace


def report(judge, fuzzer, case, answer, folder, reduces):
    """`case` has the one launch that gave `answer`."""

    def outcome_of(attempt):
        return judge.ask(attempt)[1][0]

    def still_fails(attempt):
        return outcome_of(attempt)["outcome"] == answer["outcome"]

    cures = []
    if answer["outcome"] != "hang":  # each attempt would take minutes
        for option in case.options:
            if still_fails(fewer := replace(case, options=[kept for kept in case.options if kept != option])):
                case = fewer
        if reduces:
            case = fuzzer.reduce(case, still_fails)
        switches = [option for option in judge.options if option.startswith("no-")]
        cures = [name for name in switches if not still_fails(replace(case, options=[*case.options, name]))]
        answer = outcome_of(case)
    summary = f"{answer['outcome']}: {answer['message']}\n  hidden by: {' '.join(cures) or 'no switch'}"
    print(f"FINDING in {case.name}: {summary}")
    save(judge, fuzzer, case, folder)
    (folder / case.name / "finding.txt").write_text(summary + "\n")


def save(judge, fuzzer, case, folder):
    folder = folder / case.name
    folder.mkdir(parents=True, exist_ok=True)
    fuzzer.save(case, folder)
    judge.ask(replace(case, launches=[]), save=folder / "kernel.ll")
    commands = []
    for number, (launch, seed) in enumerate(case.launches):
        path = folder / f"launch-{number}.json"
        path.write_text(json.dumps(launch) + "\n")
        words = ["shadowopt", "check", str(folder / "kernel.ll"), "--launch", str(path)]
        words += ["--seed", str(seed)] if seed else []
        words += ["--blocks", str(case.blocks)] if case.blocks else []
        words += ["--options", ";".join(case.options)] if case.options else []
        commands.append(shlex.join(words))
        print(f"  {commands[-1]}")
    (folder / "command").write_text("\n".join([*commands, ""]))
