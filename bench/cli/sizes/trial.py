"""Runs the real program on one input, under a cap on memory and time."""

import os
import resource
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Mapping, Optional, Union

CAP_BYTES = 3 << 30
CAP_SECONDS = 60


@dataclass
class Trial:
    arguments: str
    # By path. The one called "-" is standard input.
    files: Mapping[str, Union[str, bytes]]


@dataclass
class Outcome:
    status: int  # negative if a signal ended it
    seconds: float  # of CPU
    megabytes: float
    output: str
    errors: str

    def refusal(self) -> Optional[str]:
        if self.status:
            return self.errors
        return next((line for line in self.output.splitlines() if '"ok":false' in line), None)


def impose_caps() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (CAP_BYTES, CAP_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (CAP_SECONDS, CAP_SECONDS))


def run(trial: Trial) -> Outcome:
    program = Path(sys.argv[1], "starjar").resolve()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "-").touch()
        for path, data in trial.files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(data.encode() if isinstance(data, str) else data)
        # GNU time is small, so the peak is the game's and not this process's before the exec.
        timed = ["/usr/bin/time", "-q", "-o", ".usage", "-f", "%M", str(program)]
        with open(folder / "-", "rb") as given:
            before = resource.getrusage(resource.RUSAGE_CHILDREN)
            done = subprocess.run(
                timed + trial.arguments.split(), cwd=folder, stdin=given, capture_output=True,
                text=True, errors="replace", preexec_fn=impose_caps, check=False,
                env={**os.environ, "XDG_DATA_HOME": name, "XDG_CONFIG_HOME": name})
            after = resource.getrusage(resource.RUSAGE_CHILDREN)
        kilobytes = int((folder / ".usage").read_text().split()[-1])
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    status = done.returncode if done.returncode < 128 else 128 - done.returncode
    return Outcome(status, seconds, kilobytes / 1024, done.stdout, done.stderr)
