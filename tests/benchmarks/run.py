"""Usage: run.py [NAME...]. Runs each bench_NAME.py beside this file, or all of them. Each prints a Markdown table."""
import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent


def main(names):
    scripts = {script.stem.removeprefix("bench_"): script for script in sorted(HERE.glob("bench_*.py"))}
    if unknown := set(names) - set(scripts):
        print(f"No benchmark is named {', '.join(unknown)}. There are: {', '.join(scripts)}", file=sys.stderr)
        return 2
    environment = {**os.environ, "PYTHONPATH": str(HERE.parent / "support")}
    status = 0
    for name in names or scripts:
        print(f"\n## {name}\n", flush=True)
        status |= subprocess.run([sys.executable, "-B", scripts[name]], env=environment).returncode != 0
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
