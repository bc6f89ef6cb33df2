"""Runs a command, and adds its time and peak memory as the last line of standard error."""
import json
import resource
import subprocess
import sys
import time

start = time.perf_counter()
status = subprocess.call(sys.argv[1:])
seconds = time.perf_counter() - start
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
figures = {"seconds": seconds, "cpuSeconds": usage.ru_utime + usage.ru_stime, "megabytes": megabytes}
print("\n" + json.dumps(figures), file=sys.stderr)
sys.exit(status)
