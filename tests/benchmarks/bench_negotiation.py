"""One cycle of a simulated team, at a 70% budget, with half of the agents in need of help."""
import subprocess

from covey import BUILD


def measure(agents):
    line = subprocess.run([BUILD / "test-bin/time_negotiation", str(agents)], check=True, capture_output=True).stdout
    return [float(number) for number in line.split()]


print("| Agents | Ran | Requests | Messages | Messages an agent | CPU, ms |")
print("|---|---|---|---|---|---|")
for agents in (100, 300, 1000, 3000, 10000):
    seconds, messages, requests, ran = sorted(measure(agents) for _ in range(3))[1]
    print(f"| {agents:,} | {ran:,.0f} | {requests:,.0f} | {messages:,.0f} | {messages / agents:.1f} "
          f"| {1000 * seconds:,.0f} |", flush=True)
