#!/usr/bin/env bash
# Usage: slurm-array.sh SHARDS FOLDER [OPTIONS OF covey team]
#
# Runs a team as a Slurm job array, waits for it, and merges what the shards recorded into the history. Start it in the
# workspace, on a file system that the nodes share. It exits as `covey team` would for all of the shards together.
#
#   COVEY_HISTORY  the history; by default .covey/history.db
#   COVEY          the program; by default `covey`
#   SBATCH_*       Slurm's own, such as SBATCH_PARTITION and SBATCH_TIMELIMIT
set -euo pipefail
covey=${COVEY:-covey}

if [[ ${1:-} == --task ]]; then
    work=$2 shards=$3
    shift 3
    shard=$work/$SLURM_ARRAY_TASK_ID
    # SQLite's log needs a local disk. All shards start from one snapshot, and so split the team alike.
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    [[ ! -f $work/before.db ]] || cp "$work/before.db" "$scratch/history.db"
    status=0
    "$covey" team --shard "$SLURM_ARRAY_TASK_ID/$shards" --jobs "${SLURM_CPUS_PER_TASK:-1}" \
        --history "$scratch/history.db" "$@" || status=$?
    [[ ! -f $scratch/history.db ]] || "$covey" history merge "$scratch/history.db" --history "$shard.db" >/dev/null
    echo "$status" >"$shard.status"
    exit "$status"
fi

if [[ $# -lt 2 || ! $1 =~ ^[1-9][0-9]*$ ]]; then
    echo "Usage: $0 SHARDS FOLDER [OPTIONS OF covey team]" >&2
    exit 2
fi
shards=$1
shift
history=${COVEY_HISTORY:-.covey/history.db}
mkdir -p "$(dirname "$history")"
work=$(realpath "$(mktemp -d "$history.shards-XXXXXX")")
[[ ! -f $history ]] || "$covey" history merge "$history" --history "$work/before.db" >/dev/null

# A finding makes sbatch fail too, so each shard's own status is read instead.
sbatch --wait --job-name=covey-team --array="1-$shards" --output="$work/%a.log" "$0" --task "$work" "$shards" "$@" || true

statuses=
for ((index = 1; index <= shards; index++)); do
    echo "== Shard $index of $shards"
    [[ ! -f $work/$index.log ]] || cat "$work/$index.log"
    [[ ! -f $work/$index.db ]] || "$covey" history merge "$work/$index.db" --history "$history"
    if [[ -f $work/$index.status ]]; then
        statuses+=" $(<"$work/$index.status") "
    else
        echo "Shard $index did not finish." >&2
        statuses+=" 3 "
    fi
done
rm -r "$work"
for status in 2 1; do
    [[ $statuses != *" $status "* ]] || exit "$status"
done
[[ ! $statuses =~ [1-9] ]] || exit 3
